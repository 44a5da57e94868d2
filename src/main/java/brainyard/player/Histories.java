package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import brainyard.game.Game;
import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.progress.Excerpt;
import brainyard.progress.History;
import brainyard.progress.Played;
import brainyard.store.Database;
import brainyard.store.DeckStore;
import brainyard.store.ImportStore;
import brainyard.store.Player;
import brainyard.store.ResultStore;
import brainyard.store.StoredResult;
import brainyard.table.Device;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads players' histories, and imports them from files. All of the work runs off the event loop. */
public final class Histories {
    private final Vertx vertx;
    private final ResultStore store;
    private final DeckStore decks;
    private final ImportStore imports;
    private final Map<String, Class<? extends Result>> resultTypes;
    private final ResultParser parser;

    public Histories(Vertx vertx, Database database, List<Game<?, ?, ?, ?>> games) {
        this.vertx = vertx;
        this.store = new ResultStore(database);
        this.decks = new DeckStore(database);
        this.imports = new ImportStore(database);
        this.resultTypes = games.stream().collect(toMap(Game::id, Game::resultType));
        this.parser = new ResultParser(resultTypes);
    }

    /** Makes something of the player's history. The caller has checked that the player is theirs to see. */
    public <T> Future<T> read(String playerId, Function<History, T> use) {
        return store.read(playerId, use.compose(this::history));
    }

    /** Someone who is not a player yet has played nothing. */
    public <T> Future<T> read(Optional<Player> player, Function<History, T> use) {
        return player.map(known -> read(known.id(), use)).orElseGet(() -> nothingPlayed(use));
    }

    /** Reads only what they have played of the game with this id. */
    public <T> Future<T> readGame(Optional<Player> player, String game, Function<History, T> use) {
        return player.map(known -> readGame(known.id(), game, use)).orElseGet(() -> nothingPlayed(use));
    }

    public <T> Future<T> readGame(String playerId, String game, Function<History, T> use) {
        return store.readGame(playerId, game, use.compose(this::history));
    }

    /** Reads only what they did at the table with this code. */
    public <T> Future<T> readTable(String playerId, String code, Function<History, T> use) {
        return store.readTable(playerId, code, use.compose(this::history));
    }

    /** Page 1 has the latest games. A number out of range gives the nearest page. */
    public Future<Excerpt> readPage(String playerId, int number, int size) {
        return store.readPage(
                playerId, number, size, page -> new Excerpt(history(page.results()), page.number(), page.pages()));
    }

    private static <T> Future<T> nothingPlayed(Function<History, T> use) {
        return Future.succeededFuture(History.NONE).map(use);
    }

    private History history(List<ResultStore.WithRivals> rows) {
        return new History(rows.stream().<Played<?>>map(this::played).toList());
    }

    private Played<?> played(ResultStore.WithRivals row) {
        StoredResult stored = row.result();
        return new Played<>(
                stored.code(),
                stored.game(),
                stored.startedAt(),
                stored.playedAt(),
                List.of(Json.readStored(row.rivals(), Played.Rival[].class)),
                parser.parse(stored));
    }

    public Future<InputStream> exportJson(Player player) {
        return export(
                player,
                (history, kept) -> new ByteArrayInputStream(
                        Json.write(Export.of(player, history, kept)).getBytes(UTF_8)));
    }

    /** The rows are written as the stream is read, so read it off the event loop. */
    public Future<InputStream> exportCsv(Player player, ZoneId zone) {
        return export(player, (history, kept) -> new Spreadsheet(player.name(), zone).of(history, kept));
    }

    private Future<InputStream> export(Player player, BiFunction<History, List<ExportedDeck>, InputStream> write) {
        return decks.readWhole(player.id(), ExportedDeck::of)
                .compose(kept -> read(player.id(), history -> write.apply(history, kept)));
    }

    /** Checks the whole file before it stores any of it. Returns the id of the player who now has its games. */
    public Future<String> importFile(Device device, byte[] file) {
        return vertx.executeBlocking(() -> Import.read(file, resultTypes), false)
                .compose(checked -> imports.importAll(device.id(), checked.owner(), checked.rows(), checked.decks()));
    }
}
