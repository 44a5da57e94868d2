package brainyard.pocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The script that TeaVM has compiled answers, in Node.js, exactly as the same code does on the JVM. */
@Timeout(180)
class ParityIT {
    private static final long SEED = 7;
    private static final int CONTEXT = 200;

    private interface Script {
        void run(Visit visit) throws IOException;
    }

    @Test
    void aHouseholdSeesTheSameScreens() throws Exception {
        assertSameOnBoth(Session::run);
    }

    @Test
    void aYearHasTheSameDailyPuzzles() throws Exception {
        LocalDate first = LocalDate.parse("2027-03-01");
        assertSameOnBoth(visit -> assertThat(first.datesUntil(first.plusYears(1))
                        .map(date -> visit.get("/api/puzzles/daily/" + date).body()))
                .hasSize(366)
                .doesNotHaveDuplicates());
    }

    @Test
    void anotherShuffleIsNoticed() {
        assertThatThrownBy(() -> assertSame(visit -> visit.get("/decks/new?from=shuffle"), SEED + 1))
                .hasMessageContaining("exchange 0");
    }

    private static void assertSameOnBoth(Script script) throws Exception {
        assertSame(script, SEED);
    }

    private static void assertSame(Script script, long seedInNode) throws Exception {
        try (NodePlatform node = new NodePlatform(seedInNode)) {
            FutureTask<List<String>> inNode = new FutureTask<>(() -> transcript(script, node));
            new Thread(inNode).start();
            List<String> expected = transcript(script, Platform.jvm(SEED));
            List<String> actual = inNode.get();
            for (int index = 0; index < Math.min(expected.size(), actual.size()); index++) {
                assertSameText(index, expected.get(index), actual.get(index));
            }
            assertThat(actual.size()).isEqualTo(expected.size());
        }
    }

    private static List<String> transcript(Script script, Platform platform) throws IOException {
        Visit visit = new Visit(platform);
        script.run(visit);
        return visit.transcript();
    }

    /** Pages are long, so a failure shows only where they part. */
    private static void assertSameText(int index, String expected, String actual) {
        int parting = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        if (parting >= 0) {
            assertThat(around(parting, actual))
                    .as("exchange %d, %s", index, expected.substring(0, expected.indexOf(", status=")))
                    .isEqualTo(around(parting, expected));
        }
    }

    private static String around(int place, String text) {
        return text.substring(Math.max(0, place - CONTEXT), Math.min(text.length(), place + CONTEXT));
    }
}
