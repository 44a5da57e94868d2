package brainyard.player;

import static java.util.Objects.requireNonNull;

import brainyard.household.Player;
import brainyard.progress.Excerpt;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.store.ResultRows;
import brainyard.store.Store;
import brainyard.store.StoredResult;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads players' histories. What is made of one is made in a bulk lane, and should not keep hold of it. The caller has
 * checked that the player is theirs to see.
 */
public final class Histories {
    private static final int LARGEST_SMALL = 8 * 1024 * 1024;
    private static final int BATCH_BYTES = 1024 * 1024;

    private final Store store;
    private final ResultReader results;
    private final Turns turns;
    private final long largest;

    /** @param memory in bytes. Once it is read, a history takes up to twice its size, and it may have half of this. */
    public Histories(Store store, ResultReader results, Turns turns, long memory) {
        this.store = store;
        this.results = results;
        this.turns = turns;
        this.largest = memory / 4;
    }

    public <T> T read(String playerId, Function<History, T> use) {
        return turns.oneAtATime(playerId, () -> read(playerId, outline(rows -> rows.lines(playerId)), use));
    }

    /** Reads only what they have played of the game with this id. Someone who is not a player yet has played nothing. */
    public <T> T readGame(Optional<Player> player, String game, Function<History, T> use) {
        return player.isPresent() ? readGame(player.get().id(), game, use) : use.apply(History.NONE);
    }

    public <T> T readGame(String playerId, String game, Function<History, T> use) {
        return turns.oneAtATime(playerId, () -> read(playerId, outline(rows -> rows.linesOfGame(playerId, game)), use));
    }

    /** What they did at the table with this code. */
    public <T> T readTable(String playerId, String code, Function<Optional<PlayedGame<?>>, T> use) {
        return turns.in(
                Lane.SMALL_BULK,
                playerId,
                () -> use.apply(games(playerId, List.of(code), new Rivals(playerId)).stream()
                        .findFirst()));
    }

    /** Page 1 has the latest games. A number out of range gives the nearest page. */
    public <T> T readPage(String playerId, int number, int size, Function<Excerpt, T> use) {
        return turns.oneAtATime(playerId, () -> {
            Outline whole = outline(rows -> rows.lines(playerId));
            int games = whole.lines().size();
            int pages = Math.max(1, (games + size - 1) / size);
            int page = Math.max(1, Math.min(number, pages));
            Outline part = whole.part(Math.max(0, games - size * page), games - size * (page - 1));
            return read(playerId, part, history -> use.apply(new Excerpt(history, page, pages)));
        });
    }

    private Outline outline(Function<ResultRows, List<ResultRows.Line>> lines) {
        return turns.in(Lane.SMALL_BULK, () -> Outline.of(store.read(rows -> lines.apply(rows.results()))));
    }

    private <T> T read(String playerId, Outline outline, Function<History, T> use) {
        return turns.in(Lane.bulk(outline.size() <= LARGEST_SMALL), () -> {
            Outline fitting = outline.latest(largest);
            Rivals rivals = new Rivals(playerId);
            List<PlayedGame<?>> games = new ArrayList<>();
            fitting.batches(BATCH_BYTES).forEach(batch -> games.addAll(games(playerId, batch.codes(), rivals)));
            return use.apply(
                    new History(games, fitting.lines().size() == outline.lines().size()));
        });
    }

    /** In the order of the codes, without any that have been deleted since. */
    List<PlayedGame<?>> games(String playerId, List<String> codes, Rivals rivals) {
        record Found(Map<String, StoredResult> results, Map<String, List<PlayedGame.Rival>> rivals) {}
        Found found = store.read(rows -> {
            Map<String, StoredResult> stored = rows.results().find(playerId, codes);
            return new Found(stored, rivals.of(rows, stored.values()));
        });
        return codes.stream()
                .map(found.results()::get)
                .filter(Objects::nonNull)
                .<PlayedGame<?>>map(game -> new PlayedGame<>(
                        game.code(),
                        game.game(),
                        game.startedAt(),
                        game.playedAt(),
                        requireNonNull(found.rivals().get(game.code())),
                        results.read(game)))
                .toList();
    }
}
