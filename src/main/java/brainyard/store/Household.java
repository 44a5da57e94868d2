package brainyard.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A device's players.
 *
 * @param all in the order that they were added
 * @param picked those who are playing now, in the order that they were picked
 */
public record Household(List<Player> all, List<Player> picked) {
    /** The player that this name, which may be empty, would seat first at a table. */
    public Optional<Player> named(String typed) {
        String key = PlayerName.forSeat(typed, 0).key();
        return all.stream()
                .filter(player -> PlayerName.keyOf(player.name()).equals(key))
                .findFirst();
    }

    /** Another player here who has this one's name. */
    public Optional<Player> namesakeOf(Player player) {
        return named(player.name()).filter(other -> !other.id().equals(player.id()));
    }

    public Optional<Player> withId(String id) {
        return all.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** Whom a page is for when nobody is named: the first who is picked, or else the first of all. */
    public Optional<Player> foremost() {
        return Stream.concat(picked.stream(), all.stream()).findFirst();
    }

    /** Two different names for a duel: the first two who are picked, or empty names in their place. */
    public List<String> duellists() {
        return PlayerName.pair(picked.stream().map(Player::name).toList());
    }
}
