package brainyard.household;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A device's players.
 *
 * @param all in the order that they were added
 * @param picked those who are playing now, in the order that they were picked
 */
public record Household(List<Player> all, List<Player> picked) {
    public static final Household NONE = new Household(List.of(), List.of());

    public Optional<Player> named(PlayerName name) {
        return withKey(name.key());
    }

    /** As {@link PlayerName#key} gives it. */
    public Optional<Player> withKey(String key) {
        return all.stream().filter(player -> player.name().key().equals(key)).findFirst();
    }

    private Optional<Player> unnamed(int seat) {
        return named(PlayerName.unnamed(seat + 1));
    }

    public Optional<Player> withId(String id) {
        return all.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    public Optional<Player> find(PlayerRef meant) {
        return meant instanceof PlayerRef.Named by ? named(by.name()) : withId(((PlayerRef.Known) meant).id());
    }

    /** A name like this one that nobody here has. */
    public PlayerName freeName(PlayerName taken) {
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(taken::numbered)
                .filter(name -> named(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Who else here may be this very person: their namesake, or the device's only player if that has no name. */
    public Optional<Player> twinOf(Player player) {
        return named(player.name())
                .or(() -> unnamed(0).filter(unnamed -> all.size() == 1))
                .filter(other -> !other.id().equals(player.id()));
    }

    /** Who plays alone: the first who is picked, or else the one who plays without a name. */
    public Optional<Player> soloist() {
        return picked.stream().findFirst().or(() -> unnamed(0));
    }

    /** Whom a page is for when nobody is named. */
    public Optional<Player> foremost() {
        return soloist().or(() -> all.stream().findFirst());
    }

    /** The soloist and a rival, each as {@link PlayerRef#parse} reads them. */
    public List<String> duellists() {
        return duellists(soloist());
    }

    /** This player and a rival: another who is picked, or the only other player, or else an unnamed one. */
    public List<String> duellists(Optional<Player> first) {
        Predicate<Player> other = player -> !first.equals(Optional.of(player));
        List<Player> others = all.stream().filter(other).toList();
        int freeSeat = first.isPresent() && first.equals(unnamed(1)) ? 0 : 1;
        Optional<Player> rival = Stream.concat(
                        picked.stream().filter(other), others.stream().filter(sole -> others.size() == 1))
                .findFirst()
                .or(() -> unnamed(freeSeat));
        return List.of(field(first, 0), field(rival, freeSeat));
    }

    /** This player, or else the unnamed one of this seat, as {@link PlayerRef#parse} reads them. */
    public static String field(Optional<Player> player, int seat) {
        return player.map(Player::id).orElse(String.valueOf(seat + 1));
    }
}
