package brainyard.player;

import brainyard.game.Refusal;
import brainyard.progress.History;
import brainyard.progress.Played;
import brainyard.store.Player;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** Everything about one player, as the file that they can keep and import again. */
public record Export(String format, int version, Owner player, List<Played<?>> games, List<ExportedDeck> decks) {
    static final String FORMAT = "brainyard-player";
    static final int VERSION = 1;
    static final int LONGEST_ID = 64;

    public record Owner(String id, String name, Optional<String> zone) {
        public Owner {
            Refusal.requireText("The id", id, LONGEST_ID);
            zone.ifPresent(given -> Refusal.require(
                    Zones.named(given).isPresent(), "The zone must be a time zone's name, such as Europe/Paris."));
        }
    }

    public static Export of(Player player, History history, List<ExportedDeck> decks) {
        return new Export(
                FORMAT,
                VERSION,
                new Owner(player.id(), player.name(), player.zone().map(ZoneId::getId)),
                history.games(),
                decks);
    }
}
