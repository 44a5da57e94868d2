package brainyard.player;

import static java.util.Objects.requireNonNull;

import brainyard.deck.Recall;
import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.json.JsonFile;
import brainyard.progress.PlayedGame;
import brainyard.store.StoredResult;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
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
import java.util.OptionalLong;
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

    /** A game. Its result is read by the game that it names. */
    record Entry(
            String code,
            String game,
            Instant startedAt,
            Instant playedAt,
            List<PlayedGame.Rival> rivals,
            JsonObject result) {
        Entry {
            Refusal.require(CODE.matcher(code).matches(), ErrorText.badGameCode());
            for (Instant time : List.of(startedAt, playedAt)) {
                Refusal.require(!time.isBefore(Instant.EPOCH) && time.isBefore(LATEST), ErrorText.timeOutOfRange());
            }
        }
    }

    /** The file with its lists of games and decks left empty. */
    @InJson
    record Head(
            String format, int version, Export.Owner player, List<Entry> games, Optional<List<ExportedDeck>> decks) {}

    private final PlayerFile source;
    private final Map<String, Class<? extends Result>> resultTypes;

    private final Map<String, UnaryOperator<JsonObject>> upgrades;

    /** Known once {@link #owner} has been read, since the version may stand after the games. */
    private boolean firstFormat;

    /** Each result is read as the type that is listed under its game's id, after that game's upgrade if the file is of version 1. */
    public ExportReader(
            PlayerFile source,
            Map<String, Class<? extends Result>> resultTypes,
            Map<String, UnaryOperator<JsonObject>> upgrades) {
        this.upgrades = upgrades;
        this.source = source;
        this.resultTypes = resultTypes;
    }

    /** Checks all but the games and decks. A wrong format or version explains any other fault, and so is told first. */
    public Export.Owner owner() throws IOException {
        try (InputStream start = source.open()) {
            Refusal.require(!Spreadsheet.isOne(start), ErrorText.csvNotImportable());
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
                new JsonPrimitive(Export.FORMAT).equals(head.get("format")), ErrorText.notAnExport(Export.FORMAT));
        Refusal.require(
                !(head.get("version") instanceof JsonPrimitive version
                        && version.isNumber()
                        && version.getAsDouble() > Export.VERSION),
                ErrorText.newerExport());
        Head checked = Json.read(head, Head.class, "");
        firstFormat = checked.version() <= 1;
        Export.Owner owner = checked.player();
        Refusal.requireRange(
                FieldText.drillDayCount(), owner.drillDays().map(List::size).orElse(0), 0, MOST_DAYS);
        return owner;
    }

    /** Hands over each game and deck, in the order of the file. Read the {@link #owner} first. */
    public void read(Consumer<StoredResult> games, Consumer<ExportedDeck> decks) throws IOException {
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

    private StoredResult game(JsonFile file, String path, Set<String> earlier) {
        Entry entry = file.read(Entry.class, path, MEGABYTES_OF_A_GAME);
        Class<? extends Result> type = resultTypes.get(entry.game());
        if (type == null) {
            throw Refusal.malformed(ErrorText.exportUnknownGame(path + ".game"));
        }
        JsonObject written =
                firstFormat ? requireNonNull(upgrades.get(entry.game())).apply(entry.result()) : entry.result();
        Result result = Json.read(written, type, path + ".result");
        Refusal.require(earlier.add(entry.code()), ErrorText.repeatedGame(path));
        Refusal.requireRange(FieldText.gameCount(), earlier.size(), 0, MOST_GAMES);
        return new StoredResult(
                "",
                entry.code(),
                entry.game(),
                entry.startedAt(),
                entry.playedAt(),
                result.finalScore(),
                Json.write(result),
                OptionalLong.empty(),
                Optional.of(Json.write(entry.rivals())));
    }

    private static ExportedDeck deck(JsonFile file, String path, Set<String> earlier) {
        ExportedDeck deck = file.read(ExportedDeck.class, path, MEGABYTES_OF_A_DECK);
        Refusal.require(earlier.add(deck.id()), ErrorText.repeatedDeck(path));
        Refusal.requireRange(FieldText.deckCount(), earlier.size(), 0, MOST_DECKS);
        Refusal.requireRange(
                FieldText.deckDayCount(path),
                (int) deck.answers().stream().map(Recall::day).distinct().count(),
                0,
                MOST_DAYS);
        return deck;
    }
}
