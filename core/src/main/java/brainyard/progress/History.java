package brainyard.progress;

import brainyard.game.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one record from which every figure about a player derives. Oldest first.
 *
 * @param whole false if the oldest games are left out, because there are more than the server can hold
 */
public record History(List<PlayedGame<?>> games, boolean whole) {
    public static final History NONE = new History(List.of());

    public History(List<PlayedGame<?>> games) {
        this(games, true);
    }

    /** The games whose results are of this type. */
    public <R extends Result> List<PlayedGame<R>> of(Class<R> type) {
        return games.stream()
                .filter(game -> type.isInstance(game.result()))
                .map(game -> game.as(type))
                .toList();
    }

    public Optional<PlayedGame<?>> find(String code) {
        return games.stream().filter(game -> game.code().equals(code)).findFirst();
    }

    /** The history as it stood before this game. */
    public History before(String code) {
        return new History(
                games.stream().takeWhile(game -> !game.code().equals(code)).toList());
    }

    /** The history as it stood just after this game. */
    public History upTo(String code) {
        return new History(Stream.concat(before(code).games().stream(), find(code).stream())
                .toList());
    }

    public List<PlayedGame<?>> latestFirst(int most) {
        List<PlayedGame<?>> latest = new ArrayList<>(latest(games, most));
        Collections.reverse(latest);
        return latest;
    }

    public static <T> List<T> latest(List<T> items, int most) {
        return items.subList(Math.max(0, items.size() - most), items.size());
    }
}
