package brainyard.river;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.game.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    /** A rower whose id is this long, and a crowd, under so many rules that forbid nothing. */
    private static Puzzle puzzle(int title, int id, int cast, int rules) {
        String rower = "a".repeat(id);
        List<Member> members = IntStream.range(0, cast)
                .mapToObj(place -> place == 0 ? Member.passenger(rower).rowing() : Member.passenger("cat" + place))
                .toList();
        Rule idle = new Rule.Outnumbers(List.of(rower), List.of(rower));
        return new Puzzle(
                Optional.of(Title.own("é".repeat(title))),
                members,
                Puzzle.CLASSIC.boat(),
                Optional.of(Collections.nCopies(rules, idle)));
    }

    @ParameterizedTest
    @CsvSource({
        "81, 40, 16, 64, title can have at most 80",
        "80, 41, 16, 64, id can have at most 40",
        "80, 40, 17, 64, cast must be from 1 to 16",
        "80, 40, 16, 65, rules must be from 0 to 64"
    })
    void eachLimitIsReachedButNotPassed(int title, int id, int cast, int rules, String cause) {
        assertThatCode(() -> puzzle(80, 40, 16, 64)).doesNotThrowAnyException();
        assertThatThrownBy(() -> puzzle(title, id, cast, rules))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }
}
