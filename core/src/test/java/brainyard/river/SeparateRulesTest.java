package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.game.SeatStatus;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.support.Playing;
import brainyard.support.Puzzles;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** River Crossing with a device each. */
class SeparateRulesTest {
    private final Playing<RiverMove, RiverView> game = new Playing<>(
            new RiverGame(new RecentSearches(), BuiltInPuzzles::recognise),
            RiverGame.Options.of(Puzzle.CLASSIC, Optional.empty()),
            Seating.SEPARATE,
            1);

    private void solve(int seat) {
        game.play(seat, new RiverMove.Begin());
        Puzzles.CLASSIC_SOLUTION.forEach(load -> game.play(seat, new RiverMove.Cross(load)));
    }

    @Test
    void aChallengersCrossingsStayHiddenUntilTheTableIsClosedAndEveryoneIsDone() {
        solve(0);
        assertThat(game.match().finished()).isFalse();
        assertThat(((RiverResult) game.match().result(0).orElseThrow()).crossings())
                .isEmpty();

        game.handle(TableEvent.Join.PLAIN);
        assertThat(game.match().open()).isTrue();
        game.handle(new TableEvent.Close());
        assertThat(game.match().doing(0)).isEqualTo(SeatStatus.DONE);
        assertThat(game.match().doing(1)).isEqualTo(SeatStatus.AWAITED);
        assertThat(game.match().result(1)).isEmpty();
        assertThat(game.view().attempts().get(0).crossings()).isEmpty();

        game.handle(new TableEvent.Drop(1));
        assertThat(game.match().winners()).containsExactly(0);
        assertThat(game.match().result(0).orElseThrow().finalScore()).hasValue(0);
        assertThat(game.match().result(1).orElseThrow().finalScore()).isEmpty();
        assertThat(((RiverResult) game.match().result(0).orElseThrow()).crossings())
                .hasSize(7);
    }

    @Test
    void attemptsRunSideBySideUnseenAndWithoutHelp() {
        game.handle(TableEvent.Join.PLAIN);
        game.play(1, new RiverMove.Begin());
        game.play(0, new RiverMove.Begin());
        game.play(1, new RiverMove.Cross(Puzzles.CLASSIC_SOLUTION.get(0)));

        RiverView rivals = game.match().view(Set.of(0));
        assertThat(rivals.board().right()).isEmpty();
        assertThat(rivals.attempts().get(1).moves()).isEmpty();
        assertThat(game.match().view(Set.of()).board()).isNull();
        game.assertRefused(0, new RiverMove.Hint(), "only for a player who is alone");
        assertThatThrownBy(() -> game.handle(new TableEvent.Advance(Optional.empty())))
                .hasMessageContaining("Drop a player");
    }

    @Test
    void anEndLosesOnlyTheAttemptsThatAreUnfinished() {
        solve(0);
        game.handle(TableEvent.Join.PLAIN);

        assertThat(game.handle(new TableEvent.End()).attempts())
                .map(RiverView.Summary::status)
                .containsExactly(Status.SOLVED, Status.LOST);
        assertThat(game.match().winners()).containsExactly(0);
    }
}
