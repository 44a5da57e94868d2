package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Puzzles;
import brainyard.web.river.RiverWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastingTest {
    private static Puzzle cast(String... ids) {
        return new Puzzle(
                Optional.empty(),
                Stream.of(ids).map(Member::passenger).toList(),
                Puzzle.CLASSIC.boat(),
                Optional.empty());
    }

    @Test
    void membersWithoutADrawingShareAStandInByKindThatNobodyElseHas() {
        Puzzle puzzle = cast("girl", "monk1", "monk2", "Goat", "wolf");
        Casting casting = new Casting(puzzle);
        assertThat(puzzle.cast())
                .map(casting::figure)
                .containsExactly(Figure.CHILD, Figure.CHILD_B, Figure.CHILD_B, Figure.SHEEP, Figure.WOLF);
        assertThat(puzzle.cast()).map(casting::looksLikeItsName).containsExactly(true, false, false, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat         | mouse1 mouse2 | farmer    | The cat chases a mouse, unless the farmer is there.
            mouse2      | cheese        | farmer cat | Mouse 2 eats the cheese, unless the farmer or the cat is there.
            cat goat    | cheese        | farmer    | The cat or the goat eats the cheese, unless the farmer is there.
            goat        | cheese        | farmer    | The goat eats the cheese, unless the farmer is there.
            """)
    void aRuleIsPutInPlainWords(String who, String whom, String unless, String words) {
        Rule rule = new Rule.Harms(
                List.of(who.split(" ", -1)), List.of(whom.split(" ", -1)), Optional.of(List.of(unless.split(" ", -1))));
        assertThat(RiverWords.rule(cast("farmer", "cat", "mouse1", "mouse2", "cheese", "goat"), rule))
                .hasToString(words);
    }

    @Test
    void lookalikesAreSpokenOfTogether() {
        Puzzle puzzle = Puzzles.sheepAndWolves(3, 2);
        assertThat(RiverWords.rule(puzzle, puzzle.allRules().get(0)))
                .hasToString("The wolves must never outnumber the sheep.");
    }
}
