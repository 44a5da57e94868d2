package brainyard.player;

import static java.util.Objects.requireNonNull;

import brainyard.deck.Recall;
import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.json.JsonFile;
import brainyard.progress.PlayedGame;
import brainyard.store.ImportStore;
import brainyard.store.ResultStore;
import brainyard.store.StoredResult;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads a player's file a game or a deck at a time, and checks each. */
public final class ExportReader {
    private static final int MOST_GAMES = 250_000;
    private static final int MOST_DECKS = 10_000;
    private static final int MOST_DAYS = 20_000;

    /** Each is above the most that a game, a deck and the rest of a file can come to. */
    private static final int MEGABYTES_OF_A_GAME = 4;

    private static final int MEGABYTES_OF_A_DECK = 48;
    private static final int MEGABYTES_OF_THE_REST = 1;

    private static final Pattern CODE = Pattern.compile("[A-Z0-9]{8}");
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    /** The file, which is read more than once. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** A game. Its result is read by the game that it names. */
    record Entry(
            String code,
            String game,
            Instant startedAt,
            Instant playedAt,
            List<PlayedGame.Rival> rivals,
            JsonObject result) {
        Entry {
            Refusal.require(CODE.matcher(code).matches(), "The code must be 8 capital letters and digits.");
            for (Instant time : List.of(startedAt, playedAt)) {
                Refusal.require(!time.isBefore(Instant.EPOCH) && time.isBefore(LATEST), "A time is out of range.");
            }
        }
    }

    /** The file with its lists of games and decks left empty. */
    @InJson
    record Head(
            String format, int version, Export.Owner player, List<Entry> games, Optional<List<ExportedDeck>> decks) {}

    private final Opener source;
    private final Map<String, Class<? extends Result>> resultTypes;
    private final Map<String, UnaryOperator<JsonObject>> upgrades;

    /** Known once {@link #owner} has been read, since the version may stand after the games. */
    private boolean firstFormat;

    /** Each result is read as the type that is listed under its game's id, after that game's upgrade if the file is of version 1. */
    public ExportReader(
            Opener source,
            Map<String, Class<? extends Result>> resultTypes,
            Map<String, UnaryOperator<JsonObject>> upgrades) {
        this.source = source;
        this.resultTypes = resultTypes;
        this.upgrades = upgrades;
    }

    /** Checks all but the games and decks. A wrong format or version explains any other fault, and so is told first. */
    public ImportStore.Owner owner() throws IOException {
        try (InputStream start = source.open()) {
            Refusal.require(
                    !Spreadsheet.isOne(start),
                    "That is the CSV copy, which is for spreadsheets. Choose the JSON file.");
        }
        JsonObject head = new JsonObject();
        eachField((field, file) -> {
            if (List.of("format", "version", "player").contains(field) && !file.atNull()) {
                head.add(field, file.read(JsonElement.class, field, MEGABYTES_OF_THE_REST));
            } else {
                head.add(field, file.atNull() ? com.google.gson.JsonNull.INSTANCE : new JsonArray());
                file.skip();
            }
        });
        Refusal.require(
                new JsonPrimitive(Export.FORMAT).equals(head.get("format")),
                "This is not a Brainyard export: its format must be \"" + Export.FORMAT + "\".");
        Refusal.require(
                !(head.get("version") instanceof JsonPrimitive version
                        && version.isNumber()
                        && version.getAsDouble() > Export.VERSION),
                "This file is from a newer Brainyard. Update this one, then import it again.");
        Head checked = Json.read(head, Head.class, "");
        firstFormat = checked.version() <= 1;
        ImportStore.Owner owner = checked.player().toStore();
        Refusal.requireRange("The number of drillDays", owner.drillDays().size(), 0, MOST_DAYS);
        return owner;
    }

    /** Hands over each game and deck, in the order of the file. Read the {@link #owner} first. */
    public void read(Consumer<ResultStore.WithRivals> games, Consumer<ExportedDeck> decks) throws IOException {
        Set<String> codes = new HashSet<>();
        Set<String> deckIds = new HashSet<>();
        eachField((field, file) -> {
            if (field.equals("games")) {
                file.eachItem(field, path -> games.accept(game(file, path, codes)));
            } else if (field.equals("decks") && !file.atNull()) {
                file.eachItem(field, path -> decks.accept(deck(file, path, deckIds)));
            } else {
                file.skip();
            }
        });
    }

    private void eachField(BiConsumer<String, JsonFile> reader) throws IOException {
        try (InputStream bytes = source.open();
                JsonFile file = new JsonFile(bytes)) {
            file.eachField(field -> reader.accept(field, file));
        }
    }

    private ResultStore.WithRivals game(JsonFile file, String path, Set<String> earlier) {
        Entry entry = file.read(Entry.class, path, MEGABYTES_OF_A_GAME);
        Class<? extends Result> type = resultTypes.get(entry.game());
        if (type == null) {
            throw Refusal.malformed(path + ".game is not a game that this Brainyard knows.");
        }
        JsonObject written =
                firstFormat ? requireNonNull(upgrades.get(entry.game())).apply(entry.result()) : entry.result();
        Result result = Json.read(written, type, path + ".result");
        Refusal.require(earlier.add(entry.code()), path + " has the same code as an earlier game.");
        Refusal.requireRange("The number of games", earlier.size(), 0, MOST_GAMES);
        StoredResult stored = new StoredResult(
                "",
                entry.code(),
                entry.game(),
                entry.startedAt(),
                entry.playedAt(),
                result.finalScore(),
                Json.write(result));
        return new ResultStore.WithRivals(stored, Json.write(entry.rivals()), true);
    }

    private static ExportedDeck deck(JsonFile file, String path, Set<String> earlier) {
        ExportedDeck deck = file.read(ExportedDeck.class, path, MEGABYTES_OF_A_DECK);
        Refusal.require(earlier.add(deck.id()), path + " has the same id as an earlier deck.");
        Refusal.requireRange("The number of decks", earlier.size(), 0, MOST_DECKS);
        Refusal.requireRange(
                "The number of days on which " + path + " was drilled",
                (int) deck.answers().stream().map(Recall::day).distinct().count(),
                0,
                MOST_DAYS);
        return deck;
    }
}
