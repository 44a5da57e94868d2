package brainyard.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puzzles for tests, in the format that authors write. */
public final class Puzzles {
    /** Who rides with the farmer on each crossing of a shortest solution to the classic. */
    public static final List<List<String>> CLASSIC_SOLUTION = Stream.of(
                    "goose", "", "fox", "goose", "cabbage", "", "goose")
            .map(passenger -> passenger.isEmpty() ? List.of("farmer") : List.of("farmer", passenger))
            .toList();

    public static final Puzzle LANTERN = read("""
            {"cast": [{"id": "cat", "rows": true}, {"id": "dog", "rows": true, "cost": 2},
                      {"id": "sheep", "rows": true, "cost": 5}, {"id": "farmer", "rows": true, "cost": 10}],
             "boat": {"seats": 2}}""");

    public static final Puzzle JEALOUS_COUPLES = read("""
            {"cast": [{"id": "A", "rows": true}, {"id": "B", "rows": true}, {"id": "C", "rows": true},
                      {"id": "a", "rows": true}, {"id": "b", "rows": true}, {"id": "c", "rows": true}],
             "boat": {"seats": 2},
             "rules": [{"type": "harms", "who": ["B", "C"], "whom": ["a"], "unless": ["A"]},
                       {"type": "harms", "who": ["A", "C"], "whom": ["b"], "unless": ["B"]},
                       {"type": "harms", "who": ["A", "B"], "whom": ["c"], "unless": ["C"]}]}""");

    private Puzzles() {}

    public static Puzzle read(String json) {
        return Json.read(json.getBytes(UTF_8), Puzzle.class);
    }

    /** The missionaries puzzle, with this many of each. */
    public static Puzzle sheepAndWolves(int each, int seats) {
        List<String> sheep =
                IntStream.rangeClosed(1, each).mapToObj(n -> "sheep" + n).toList();
        List<String> wolves =
                IntStream.rangeClosed(1, each).mapToObj(n -> "wolf" + n).toList();
        return read(Json.write(Map.of(
                "cast",
                        Stream.concat(sheep.stream(), wolves.stream())
                                .map(id -> Map.of("id", id, "rows", true))
                                .toList(),
                "boat", Map.of("seats", seats),
                "rules", List.of(Map.of("type", "outnumbers", "who", wolves, "whom", sheep)))));
    }
}
