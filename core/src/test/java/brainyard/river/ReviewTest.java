package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.support.Puzzles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static AttemptReview review(Puzzle puzzle, String... loads) {
        List<Crossing> attempt = Stream.of(loads)
                .map(load -> new Crossing(
                        List.of(load.split(" ", -1)),
                        Bank.LEFT,
                        true,
                        1,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty()))
                .toList();
        return AttemptReview.of(new Solver(new River(puzzle)), List.of(attempt));
    }

    @Test
    void eachCrossingIsBestADetourOrInvalid() {
        AttemptReview review = review(
                Puzzle.CLASSIC,
                "farmer fox",
                "farmer goose",
                "farmer goose",
                "farmer goose",
                "farmer",
                "farmer cabbage");
        assertThat(review.attempts().get(0))
                .map(step -> step.mark() + " " + step.wasted() + " " + step.counter())
                .containsExactly("INVALID 2 2", "BEST 0 3", "DETOUR 2 4", "BEST 0 5", "BEST 0 6", "BEST 0 7");
        assertThat(review.best()).hasSize(7).allMatch(step -> step.mark() == AttemptReview.Mark.BEST);
    }

    @Test
    void whatASolutionWastesIsWhatItIsOverPar() {
        AttemptReview review = review(Puzzles.LANTERN, "cat farmer", "cat", "cat sheep", "cat", "cat dog");
        assertThat(review.attempts().get(0).stream()
                        .mapToInt(AttemptReview.Step::wasted)
                        .sum())
                .isEqualTo(19 - 17);
    }

    @Test
    void theClassicsMapIsItsTenStatesWithThePathOnIt() {
        StateMap map = review(Puzzle.CLASSIC, "farmer goose", "farmer goose").map();
        assertThat(map.whole()).isTrue();
        assertThat(map.places()).map(StateMap.Place::movesToGo).containsExactlyInAnyOrder(7, 6, 5, 4, 4, 3, 3, 2, 1, 0);
        assertThat(map.links()).hasSize(10);
        assertThat(map.paths()).containsExactly(List.of(0, 1, 0));
    }

    /** The puzzle is known to have 16 states, when one sheep or wolf is as good as another. */
    @Test
    void identicalMembersAreOneOnTheMap() {
        StateMap map = review(Puzzles.sheepAndWolves(3, 2), "wolf2 wolf3").map();
        assertThat(map.places()).hasSize(16);
        assertThat(map.places().get(map.paths().get(0).get(1)).right()).containsExactly("wolf1", "wolf2");
    }

    @Test
    void membersThatARuleTellsApartStayApartOnTheMap() {
        Puzzle puzzle = Puzzles.read("""
                {"cast": [{"id": "farmer", "rows": true}, {"id": "dog1"}, {"id": "dog2"}, {"id": "cat"}], "boat": {"seats": 2},
                 "rules": [{"type": "harms", "who": ["dog1"], "whom": ["cat"], "unless": ["farmer"]}]}""");
        StateMap map = review(puzzle, "farmer cat", "farmer", "farmer dog2").map();
        assertThat(map.places().get(map.paths().get(0).get(3)).right()).containsExactly("farmer", "dog2", "cat");
        assertThat(map.links())
                .doesNotHaveDuplicates()
                .allMatch(link -> map.places().get(link.from()).movesToGo()
                        == map.places().get(link.to()).movesToGo() + 1);
    }

    @Test
    void aLargePuzzlesMapHoldsOnlyThePaths() {
        StateMap map = review(Puzzles.sheepAndWolves(8, 6), "wolf1", "wolf1").map();
        assertThat(map.whole()).isFalse();
        assertThat(map.places()).hasSize(map.best().size() + 1);
    }

    @Test
    void crossingsThatCannotHaveBeenMadeAreRefused() {
        assertThatThrownBy(() -> review(Puzzle.CLASSIC, "farmer goose", "farmer fox"))
                .hasMessageContaining("cannot have been made");
    }
}
