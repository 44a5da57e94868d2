package brainyard.river.upgrade;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.river.Danger;
import brainyard.river.Place;
import brainyard.river.Position;
import brainyard.river.Puzzle;
import brainyard.river.River;
import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.text.Words;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;

/** Release 0.1 stored the reason for an invalid crossing, and built-in titles and names, as English text. */
public final class FirstFormat {
    private static final List<String> OF_A_DANGER = List.of("reason", "attackers", "victims");

    private FirstFormat() {}

    /**
     * A result, a table's set-up or a daily puzzle in today's form. Whatever is in that form already, or is malformed, is
     * left as it is for its reader to judge.
     */
    public static JsonObject upgrade(JsonObject first) {
        JsonObject today = first.deepCopy();
        Optional<Puzzle> puzzle = puzzleOf(first).map(BuiltInPuzzles::recognise);
        puzzle.ifPresent(known -> today.add("puzzle", Json.tree(known)));
        if (today.get("crossings") instanceof JsonArray crossings) {
            judgeAfresh(crossings, puzzle.flatMap(FirstFormat::riverOf));
        }
        return today;
    }

    private static Optional<Puzzle> puzzleOf(JsonObject holder) {
        try {
            return holder.get("puzzle") instanceof JsonObject puzzle
                    ? Optional.of(Json.read(puzzle, Puzzle.class, "puzzle"))
                    : Optional.empty();
        } catch (Refusal malformed) {
            return Optional.empty();
        }
    }

    private static Optional<River> riverOf(Puzzle puzzle) {
        try {
            return Optional.of(new River(puzzle));
        } catch (Refusal unsafeAtTheStart) {
            return Optional.empty();
        }
    }

    /** The sentences may have been edited, so each danger is found by playing the crossings again. */
    private static void judgeAfresh(JsonArray crossings, Optional<River> river) {
        Position position = Position.START;
        for (JsonElement item : crossings) {
            if (item instanceof JsonObject crossing) {
                int load = river.map(known -> loadOf(crossing, known)).orElse(0);
                Position from = position;
                if (new JsonPrimitive(true).equals(crossing.get("valid"))) {
                    position = from.after(load);
                    OF_A_DANGER.forEach(crossing::remove);
                } else if (crossing.has("reason")) {
                    OF_A_DANGER.forEach(crossing::remove);
                    addFacts(river.flatMap(known -> known.danger(from, load)), crossing);
                }
            }
        }
    }

    private static int loadOf(JsonObject crossing, River river) {
        return crossing.get("aboard") instanceof JsonArray aboard
                ? river.group(aboard.asList().stream()
                        .filter(JsonElement::isJsonPrimitive)
                        .map(JsonElement::getAsString)
                        .filter(river::knows)
                        .toList())
                : 0;
    }

    private static void addFacts(Optional<Danger> danger, JsonObject crossing) {
        crossing.addProperty("place", Words.slug(danger.map(Danger::place).orElse(Place.UNKNOWN)));
        danger.ifPresent(found -> {
            crossing.addProperty("rule", found.rule());
            crossing.add("attackers", array(found.attackers()));
            crossing.add("victims", array(found.victims()));
        });
    }

    private static JsonArray array(List<String> ids) {
        JsonArray array = new JsonArray();
        ids.forEach(array::add);
        return array;
    }
}
