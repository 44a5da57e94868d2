package brainyard.river.puzzles;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DailyTest {
    /** All that decides how a puzzle plays. */
    private static String substance(Puzzle puzzle) {
        return puzzle.cast().stream()
                        .map(member -> member.id() + " " + member.canRow() + " " + member.weighs() + " "
                                + member.costs() + "\n")
                        .collect(joining())
                + Json.write(puzzle.boat())
                + Json.write(puzzle.allRules());
    }

    /** A change here would give players on different releases different puzzles for one day. */
    @Test
    void tenWeeksHaveThePuzzlesThatTheyAlwaysHad() {
        String weeks = IntStream.range(0, 70)
                .mapToObj(LocalDate.of(2027, 1, 4)::plusDays)
                .map(Daily::of)
                .map(DailyTest::substance)
                .collect(joining());
        assertThat(weeks).startsWith("farmer true 1 4\nsheep true 1 8\n");
        assertThat(weeks.hashCode()).isEqualTo(647395553);
    }
}
