package brainyard.player;

import brainyard.game.Result;
import brainyard.household.Player;
import brainyard.json.Json;
import brainyard.progress.Excerpt;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.store.Database;
import brainyard.store.Outline;
import brainyard.store.ResultStore;
import brainyard.store.StoredResult;
import brainyard.work.BulkJobs;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads players' histories. What is made of one is made in a bulk job, and should not keep hold of it. The caller has
 * checked that the player is theirs to see.
 */
public final class Histories {
    /** Once it is read, a history takes up to twice its size. */
    private static final long LARGEST = Runtime.getRuntime().maxMemory() / 4;

    private static final int LARGEST_SMALL = 8 * 1024 * 1024;
    private static final int BATCH_BYTES = 1024 * 1024;

    private final ResultStore store;
    private final ResultParser parser;
    private final BulkJobs jobs;

    public Histories(Database database, Map<String, Class<? extends Result>> resultTypes, BulkJobs jobs) {
        this.store = new ResultStore(database);
        this.parser = new ResultParser(resultTypes);
        this.jobs = jobs;
    }

    public <T> Future<T> read(String playerId, Function<History, T> use) {
        return read(playerId, () -> store.outline(playerId), use);
    }

    /** Reads only what they have played of the game with this id. Someone who is not a player yet has played nothing. */
    public <T> Future<T> readGame(Optional<Player> player, String game, Function<History, T> use) {
        return player.map(known -> readGame(known.id(), game, use))
                .orElseGet(() -> Future.succeededFuture(History.NONE).map(use));
    }

    public <T> Future<T> readGame(String playerId, String game, Function<History, T> use) {
        return read(playerId, () -> store.outlineOfGame(playerId, game), use);
    }

    /** Reads only what they did at the table with this code. */
    public <T> Future<T> readTable(String playerId, String code, Function<History, T> use) {
        return read(playerId, () -> store.outlineOfTable(playerId, code), use);
    }

    /** Page 1 has the latest games. A number out of range gives the nearest page. */
    public <T> Future<T> readPage(String playerId, int number, int size, Function<Excerpt, T> use) {
        record Page(Outline outline, int number, int pages) {}
        return jobs.run(
                playerId,
                () -> {
                    Outline whole = store.outline(playerId).await();
                    int games = whole.lines().size();
                    int pages = Math.max(1, (games + size - 1) / size);
                    int nearest = Math.max(1, Math.min(number, pages));
                    return new Page(
                            whole.part(Math.max(0, games - size * nearest), games - size * (nearest - 1)),
                            nearest,
                            pages);
                },
                page -> size(page.outline()),
                page -> use.apply(new Excerpt(history(playerId, page.outline()), page.number(), page.pages())));
    }

    private <T> Future<T> read(String playerId, Supplier<Future<Outline>> survey, Function<History, T> use) {
        return jobs.run(
                playerId,
                () -> survey.get().await(),
                Histories::size,
                outline -> use.apply(history(playerId, outline)));
    }

    private static BulkJobs.Size size(Outline outline) {
        return outline.size() <= LARGEST_SMALL ? BulkJobs.Size.SMALL : BulkJobs.Size.LARGE;
    }

    private History history(String playerId, Outline outline) {
        Outline fitting = outline.latest(LARGEST);
        List<PlayedGame<?>> games = new ArrayList<>();
        fitting.batches(BATCH_BYTES).forEach(batch -> games.addAll(games(playerId, batch, outline.housemates())));
        return new History(games, fitting.lines().size() == outline.lines().size());
    }

    /** Blocks. */
    List<PlayedGame<?>> games(String playerId, Outline.Batch batch, Map<String, Outline.Housemate> housemates) {
        return store.read(playerId, batch).await().stream()
                .<PlayedGame<?>>map(row -> played(row, housemates))
                .toList();
    }

    private PlayedGame<?> played(ResultStore.WithRivals row, Map<String, Outline.Housemate> housemates) {
        StoredResult stored = row.result();
        List<PlayedGame.Rival> rivals = Stream.of(Json.readStored(row.rivals(), PlayedGame.Rival[].class))
                .map(rival -> row.imported() ? asNow(rival, housemates) : rival)
                .toList();
        return new PlayedGame<>(
                stored.code(), stored.game(), stored.startedAt(), stored.playedAt(), rivals, parser.parse(stored));
    }

    /** A file names a rival as they were called then. One who is on the same device goes by their present name. */
    private static PlayedGame.Rival asNow(PlayedGame.Rival rival, Map<String, Outline.Housemate> housemates) {
        return rival.tag()
                .map(housemates::get)
                .map(mate -> new PlayedGame.Rival(mate.name(), Optional.of(mate.tag()), rival.score()))
                .orElse(rival);
    }
}
