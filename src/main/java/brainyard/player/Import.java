package brainyard.player;

import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.progress.Played;
import brainyard.store.DeckStore;
import brainyard.store.ImportStore;
import brainyard.store.PlayerName;
import brainyard.store.ResultStore;
import brainyard.store.StoredResult;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A player's file, checked from end to end and ready to be stored. */
public record Import(ImportStore.Owner owner, List<ResultStore.WithRivals> rows, List<DeckStore.Incoming> decks) {
    private static final Pattern CODE = Pattern.compile("[A-Z0-9]{8}");
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    /** An {@link Export} whose results have not been read yet. */
    record File(
            String format, int version, Export.Owner player, List<Entry> games, Optional<List<ExportedDeck>> decks) {}

    /** A game. Its result is read by the game that it names. */
    record Entry(
            String code,
            String game,
            Instant startedAt,
            Instant playedAt,
            List<Played.Rival> rivals,
            ObjectNode result) {
        Entry {
            Refusal.require(CODE.matcher(code).matches(), "The code must be 8 capital letters and digits.");
            for (Instant time : List.of(startedAt, playedAt)) {
                Refusal.require(!time.isBefore(Instant.EPOCH) && time.isBefore(LATEST), "A time is out of range.");
            }
        }
    }

    /** Each result is read as the type that is listed under its game's id. */
    public static Import read(byte[] file, Map<String, Class<? extends Result>> resultTypes) {
        File export = parse(file);
        Export.Owner owner = export.player();
        return new Import(
                new ImportStore.Owner(
                        owner.id(), PlayerName.typed(owner.name()), owner.zone().map(ZoneId::of)),
                rows(export, resultTypes),
                export.decks().orElse(List.of()).stream()
                        .map(ExportedDeck::incoming)
                        .toList());
    }

    /** A wrong format or version explains any other fault, and so is told in its place. */
    private static File parse(byte[] bytes) {
        Refusal.require(
                !Spreadsheet.isOne(bytes), "That is the CSV copy, which is for spreadsheets. Choose the JSON file.");
        try {
            File file = Json.readFile(bytes, File.class);
            requireKnown(file.format(), file.version());
            return file;
        } catch (Refusal fault) {
            ObjectNode whole = Json.readFile(bytes, ObjectNode.class);
            requireKnown(whole.path("format").asText(), whole.path("version").asInt(Export.VERSION));
            throw fault;
        }
    }

    private static void requireKnown(String format, int version) {
        Refusal.require(
                format.equals(Export.FORMAT),
                "This is not a Brainyard export: its format must be \"" + Export.FORMAT + "\".");
        Refusal.require(
                version <= Export.VERSION,
                "This file is from a newer Brainyard. Update this one, then import it again.");
    }

    private static List<ResultStore.WithRivals> rows(File export, Map<String, Class<? extends Result>> resultTypes) {
        Map<String, ResultStore.WithRivals> byCode = new LinkedHashMap<>();
        for (Entry entry : export.games()) {
            String field = "games[" + byCode.size() + "]";
            Class<? extends Result> type = resultTypes.get(entry.game());
            if (type == null) {
                throw Refusal.malformed(field + ".game is not a game that this Brainyard knows.");
            }
            Result result = Json.read(entry.result(), type, field + ".result");
            StoredResult stored = new StoredResult(
                    export.player().id(),
                    entry.code(),
                    entry.game(),
                    entry.startedAt(),
                    entry.playedAt(),
                    result.finalScore(),
                    Json.write(result));
            if (byCode.put(entry.code(), new ResultStore.WithRivals(stored, Json.write(entry.rivals()))) != null) {
                throw Refusal.malformed(field + " has the same code as an earlier game.");
            }
        }
        return List.copyOf(byCode.values());
    }
}
