package brainyard.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A device's players.
 *
 * @param all in the order that they were added
 * @param picked those who are playing now, in the order that they were picked
 */
public record Household(List<Player> all, List<Player> picked) {
    public static final Household NONE = new Household(List.of(), List.of());

    /** The player that this name, which may be empty, would seat first at a table. */
    public Optional<Player> named(String typed) {
        String key = PlayerName.forSeat(typed, 0).key();
        return all.stream()
                .filter(player -> PlayerName.keyOf(player.name()).equals(key))
                .findFirst();
    }

    /** Who else here may be this very person: their namesake, or the device's only player if that has no name. */
    public Optional<Player> twinOf(Player player) {
        return named(player.name())
                .or(() -> named("").filter(unnamed -> all.size() == 1))
                .filter(other -> !other.id().equals(player.id()));
    }

    public Optional<Player> withId(String id) {
        return all.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** Whom a page is for when nobody is named: the first who is picked, or else the first of all. */
    public Optional<Player> foremost() {
        return Stream.concat(picked.stream(), all.stream()).findFirst();
    }

    /** Two different names for a duel. The first is that of whoever is picked first, or else is empty. */
    public List<String> duellists() {
        return duellists(picked.stream().map(Player::name).findFirst().orElse(""));
    }

    /** This name and a rival's: another who is picked, or the only other player, or else an unnamed one. */
    public List<String> duellists(String first) {
        Predicate<Player> other = player -> !named(first).equals(Optional.of(player));
        List<Player> others = all.stream().filter(other).toList();
        Stream<Player> rivals =
                Stream.concat(picked.stream().filter(other), others.stream().filter(sole -> others.size() == 1));
        return PlayerName.pair(
                Stream.concat(Stream.of(first), rivals.map(Player::name)).toList());
    }
}
