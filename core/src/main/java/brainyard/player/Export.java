package brainyard.player;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.store.ImportStore;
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
            String name,
            Optional<String> zone,
            Optional<Integer> face,
            Optional<List<String>> aliases,
            Optional<List<LocalDate>> drillDays) {
        public Owner {
            Refusal.requireText("The id", id, LONGEST_ID);
            zone.ifPresent(given -> Refusal.require(
                    Zones.named(given).isPresent(), "The zone must be a time zone's name, such as Europe/Paris."));
            face.ifPresent(given -> Refusal.requireRange("The face", given, 0, HIGHEST_FACE));
            Refusal.requireRange(
                    "The number of aliases", aliases.map(List::size).orElse(0), 0, MOST_ALIASES);
            aliases.ifPresent(given -> given.forEach(alias -> Refusal.requireText("An alias", alias, LONGEST_ID)));
            drillDays.ifPresent(
                    days -> days.forEach(day -> Refusal.requireRange("A day's year", day.getYear(), 1970, 9998)));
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

        ImportStore.Owner toStore() {
            return new ImportStore.Owner(
                    Stream.concat(Stream.of(id), aliases.orElse(List.of()).stream())
                            .toList(),
                    PlayerName.typed(name),
                    face,
                    zone.map(ZoneId::of),
                    drillDays.orElse(List.of()));
        }
    }
}
