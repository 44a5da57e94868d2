package brainyard.player;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The file that a player can keep and import again: its {@link Owner}, games and {@link ExportedDeck}s. */
public final class Export {
    static final String FORMAT = "brainyard-player";
    static final int VERSION = 2;
    static final int LONGEST_ID = 64;

    private static final int MOST_ALIASES = 100;
    private static final int HIGHEST_FACE = 1_000_000;

    private Export() {}

    /**
     * Whom the file is about. Version 1 has only the id, name and zone.
     *
     * @param id the one that they were first known by
     * @param aliases the others that they have had
     * @param drillDays on which they drilled decks that have been deleted since
     */
    public record Owner(
            String id,
            PlayerName name,
            Optional<String> zone,
            Optional<Integer> face,
            Optional<List<String>> aliases,
            Optional<List<LocalDate>> drillDays) {
        public Owner {
            name = name.text().map(PlayerName::typed).orElse(name);
            Refusal.requireText(FieldText.exportId(), id, LONGEST_ID);
            zone.ifPresent(given -> Refusal.require(Zones.named(given).isPresent(), ErrorText.unknownZone()));
            face.ifPresent(given -> Refusal.requireRange(FieldText.face(), given, 0, HIGHEST_FACE));
            Refusal.requireRange(FieldText.aliasCount(), aliases.map(List::size).orElse(0), 0, MOST_ALIASES);
            aliases.ifPresent(
                    given -> given.forEach(alias -> Refusal.requireText(FieldText.alias(), alias, LONGEST_ID)));
            drillDays.ifPresent(days ->
                    days.forEach(day -> Refusal.requireRange(FieldText.drillDayYear(), day.getYear(), 1970, 9998)));
        }

        static Owner of(Player player, List<String> ids, List<LocalDate> drillDays) {
            return new Owner(
                    ids.get(0),
                    player.name(),
                    player.zone().map(ZoneId::getId),
                    Optional.of(player.face()),
                    Optional.of(ids.subList(1, ids.size())),
                    Optional.of(drillDays));
        }

        /** All that they have had, beginning with the first. */
        List<String> ids() {
            return Stream.concat(Stream.of(id), aliases.orElse(List.of()).stream())
                    .toList();
        }
    }
}
