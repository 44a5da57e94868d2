package brainyard.river.progress;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.river.Source;
import brainyard.support.Lives;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarsTest {
    private static RiverResult attempt(String source, int par, boolean solved, int moves, boolean helped) {
        return new RiverResult(
                Puzzle.CLASSIC, Optional.of(Source.parse(source)), par, 2 * par + 1, solved, moves, helped, List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "7,true,7,false,3",
        "7,true,9,false,2",
        "7,true,11,false,1",
        "17,true,21,false,2",
        "17,true,22,false,1",
        "7,true,7,true,1",
        "7,false,3,false,0"
    })
    void starsAreEarnedAgainstPar(int par, boolean solved, int moves, boolean helped, int stars) {
        assertThat(Stars.of(attempt("campaign/a", par, solved, moves, helped))).isEqualTo(stars);
    }

    @Test
    void aWorseAttemptTakesNoStarAway() {
        Lives life = new Lives()
                .add("river", attempt("campaign/a", 7, true, 7, false), List.of())
                .add("river", attempt("campaign/a", 7, false, 0, false), List.of());
        assertThat(Stars.earned(life.history())).isEqualTo(Map.of(Source.parse("campaign/a"), 3));
    }

    @Test
    void aDailyPuzzleCountsForTheStreakOnlyOnItsOwnDateInThePlayersZone() {
        Lives life = new Lives();
        Map.of(
                        "2027-03-13",
                        "2027-03-14T03:00:00Z",
                        "2027-03-14",
                        "2027-03-15T03:30:00Z",
                        "2027-03-12",
                        "2027-03-14T12:00:00Z")
                .forEach((day, time) -> life.at(Instant.parse(time))
                        .add("river", attempt("daily/" + day, 7, true, 9, false), List.of()));
        Instant now = Instant.parse("2027-03-15T03:45:00Z");
        assertThat(Stars.dailyDays(life.history(), ZoneId.of("America/New_York"), now)
                        .streak())
                .isEqualTo(2);
        assertThat(Stars.dailyDays(life.history(), ZoneOffset.UTC, now).streak())
                .isZero();
    }
}
