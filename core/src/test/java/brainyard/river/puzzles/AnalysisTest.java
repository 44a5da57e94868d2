package brainyard.river.puzzles;

import static brainyard.river.puzzles.Mechanic.PACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.support.Puzzles;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private final Analysis classic = new Analysis(Puzzle.CLASSIC);

    @Test
    void aTwistIsAReturnTripThatNeedsCompany() {
        assertThat(classic.hasTwist()).isTrue();
        assertThat(new Analysis(Puzzles.sheepAndWolves(3, 2)).hasTwist()).isTrue();
        assertThat(new Analysis(Puzzles.LANTERN).hasTwist()).isFalse();
    }

    @Test
    void oneSolutionWithOnlyLoneReturnsIsEnoughToSpoilATwist() {
        assertThat(new Analysis(Puzzles.sheepAndWolves(2, 2)).hasTwist()).isFalse();
        assertThat(new Analysis(Puzzles.sheepAndWolves(3, 3)).hasTwist()).isFalse();
    }

    @Test
    void difficultyIsTheOddsAgainstANovice() {
        Analysis pair = new Analysis(Puzzles.read("""
                {"cast": [{"id": "farmer", "rows": true}, {"id": "goose"}], "boat": {"seats": 2}}"""));
        // The full boat is three times as appealing as the farmer alone, and there is one crossing to last through.
        assertThat(Math.pow(2, -pair.difficulty())).isCloseTo(0.75 * 0.75, within(1e-9));
    }

    @Test
    void aLargerCastIsNotHarderIfNothingCanGoWrong() {
        Analysis ferrying = new Analysis(Puzzles.read("""
                {"cast": [{"id": "farmer", "rows": true}, {"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"},
                          {"id": "e"}, {"id": "f"}, {"id": "g"}], "boat": {"seats": 2}}"""));
        Analysis missionaries = new Analysis(Puzzles.sheepAndWolves(3, 2));
        assertThat(ferrying.par()).isGreaterThan(missionaries.par());
        assertThat(ferrying.difficulty()).isLessThan(missionaries.difficulty());
    }

    @Test
    void pruningDropsOnlyTheRulesThatChangeNothing() {
        Rule idle = new Rule.Outnumbers(List.of("fox"), List.of("goose"));
        assertThat(new Analysis(Edits.withRule(Puzzle.CLASSIC, idle))
                        .withoutIdleRules()
                        .puzzle())
                .isEqualTo(Puzzle.CLASSIC);
    }

    @Test
    void aMechanicShapesAPuzzleOnlyIfItChangesTheBestSolutions() {
        Analysis lantern = new Analysis(Puzzles.LANTERN);
        assertThat(Stream.of(Mechanic.values()).filter(mechanic -> mechanic.shapes(lantern)))
                .containsExactly(PACE);
    }
}
