package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.support.Playing;
import brainyard.support.Puzzles;
import brainyard.text.Language;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RiverRulesTest {
    private static final RiverMove BEGIN = new RiverMove.Begin();
    private static final RiverMove RESIGN = new RiverMove.Resign();
    private static final RiverMove MISTAKE = cross("farmer");

    private Playing<RiverMove, RiverView> game = begun(Puzzle.CLASSIC, null, 2);

    private static Playing<RiverMove, RiverView> begun(Puzzle puzzle, Integer limit, int seats) {
        RiverGame.Options options =
                new RiverGame.Options(Optional.of(puzzle), Optional.ofNullable(limit), Optional.empty());
        Playing<RiverMove, RiverView> playing =
                new Playing<>(new RiverGame(new RecentSearches(), BuiltInPuzzles::recognise), options, seats);
        playing.play(0, BEGIN);
        return playing;
    }

    private static RiverMove cross(String... aboard) {
        return new RiverMove.Cross(List.of(aboard));
    }

    private RiverView solve(int seat, int mistakes) {
        for (int made = 0; made < mistakes; made++) {
            game.play(seat, MISTAKE);
        }
        RiverView reply = null;
        for (List<String> load : Puzzles.CLASSIC_SOLUTION) {
            reply = game.play(seat, new RiverMove.Cross(load));
        }
        return reply;
    }

    private void assertAttempt(int seat, Status status, int moves) {
        assertThat(game.view().attempts().get(seat).status()).isEqualTo(status);
        assertThat(game.view().attempts().get(seat).moves()).hasValue(moves);
    }

    @Test
    void aValidCrossingCountsOneAndPutsEveryoneAshore() {
        RiverView.Board board = game.play(0, cross("goose", "farmer")).board();
        assertThat(board.left()).containsExactly("fox", "cabbage");
        assertThat(board.right()).containsExactly("farmer", "goose");
        assertThat(board.boat()).isEqualTo(Bank.RIGHT);
        assertAttempt(0, Status.PLAYING, 1);
    }

    @ParameterizedTest
    @CsvSource({"fox, The goose would eat the cabbage.", "cabbage, The fox would eat the goose."})
    void anInvalidCrossingCountsTwoAndMovesNobody(String passenger, String reason) {
        RiverView.Board board = game.play(0, cross("farmer", passenger)).board();
        assertThat(board.last().reason().map(words -> words.in(Language.ENGLISH)))
                .hasValue(reason);
        assertThat(board.right()).isEmpty();
        assertThat(board.boat()).isEqualTo(Bank.LEFT);
        assertThat(board.penalties()).containsExactly(1, 2);
        assertAttempt(0, Status.PLAYING, 2);
    }

    @Test
    void penaltiesAreTheCounterValuesThatMistakesTook() {
        game.play(0, MISTAKE);
        game.play(0, cross("goose", "farmer"));
        game.play(0, cross("goose", "farmer"));
        assertThat(game.play(0, MISTAKE).board().penalties()).containsExactly(1, 2, 5, 6);
    }

    @Test
    void aLoadThatCannotPushOffIsRefusedWithTheReason() {
        game.assertRefused(0, cross(), "The boat is empty");
        game.assertRefused(0, cross("goose"), "Nobody in the boat can row. It needs the farmer");
        game.assertRefused(0, cross("farmer", "fox", "goose"), "only 2 seats");
        game.assertRefused(0, cross("farmer", "goat"), "Nobody in this puzzle is called \"goat\"");
        game.play(0, cross("farmer", "goose"));
        game.assertRefused(0, cross("farmer", "fox"), "across the river from the fox");
    }

    @Test
    void aLoadOverTheBoatsWeightIsRefused() {
        game = begun(Puzzles.read("""
                {"cast": [{"id": "farmer", "rows": true, "weight": 2}, {"id": "child", "rows": true},
                          {"id": "dog", "rows": true}], "boat": {"seats": 2, "maxWeight": 2}}"""), null, 1);
        game.assertRefused(0, cross("farmer", "child"), "weighs 3, and the boat carries 2");
        assertThat(game.view().par()).isEqualTo(5);
    }

    @Test
    void theSlowestAboardSetsThePaceAndCanOvershootTheLimit() {
        game = begun(Puzzles.LANTERN, 17, 1);
        game.play(0, cross("cat", "farmer"));
        assertAttempt(0, Status.PLAYING, 10);
        game.play(0, cross("cat"));
        game.play(0, cross("cat", "dog"));
        game.play(0, cross("cat"));
        game.play(0, cross("cat", "sheep"));
        assertAttempt(0, Status.LOST, 19);
    }

    @Test
    void theBoatAndTheFarBankMustBeSafeToo() {
        game = begun(Puzzles.JEALOUS_COUPLES, null, 1);
        game.play(0, cross("a", "b"));
        game.play(0, cross("a"));
        assertThat(game.play(0, cross("A", "a")).board().last().reason().map(words -> words.in(Language.ENGLISH)))
                .hasValue("A would eat the b on the far bank.");

        game = begun(Puzzles.sheepAndWolves(3, 3), null, 1);
        assertThat(game.play(0, cross("wolf1", "wolf2", "sheep1"))
                        .board()
                        .last()
                        .reason()
                        .map(words -> words.in(Language.ENGLISH)))
                .hasValue("Wolf 1 and wolf 2 would outnumber sheep 1 in the boat.");
    }

    @Test
    void aLastCrossingThatMakesTheLimitSolvesIt() {
        solve(0, 4);
        assertAttempt(0, Status.SOLVED, 15);
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 14})
    void anInvalidCrossingThatReachesOrPassesTheLimitLoses(int counter) {
        for (int made = 0; made < 5; made++) {
            game.play(0, MISTAKE);
        }
        game.play(0, cross("farmer", "goose"));
        game.play(0, cross("farmer"));
        game.play(0, cross("farmer", "fox"));
        if (counter == 14) {
            game.play(0, cross("farmer", "goose"));
        }
        assertAttempt(0, Status.PLAYING, counter);
        game.play(0, MISTAKE);
        assertAttempt(0, Status.LOST, counter + 2);
        game.assertRefused(0, MISTAKE, "over");
    }

    @ParameterizedTest
    @CsvSource({"0, 1, '[0]'", "2, 1, '[1]'", "1, 1, '[0, 1]'"})
    void theFewestMovesWinsAndEqualFewestTie(int firstMistakes, int secondMistakes, String winners) {
        solve(0, firstMistakes);
        assertThat(game.match().winners()).isEmpty();
        game.play(1, BEGIN);
        solve(1, secondMistakes);
        assertThat(game.match().finished()).isTrue();
        assertThat(game.match().winners()).hasToString(winners);
    }

    @Test
    void nobodyWinsIfNobodySolvesIt() {
        game.play(0, cross("farmer", "goose"));
        assertThat(game.play(0, RESIGN).outcome()).isEmpty();
        game.play(1, RESIGN);
        assertAttempt(0, Status.LOST, 1);
        assertThat(game.match().finished()).isTrue();
        assertThat(game.match().winners()).isEmpty();
    }

    @Test
    void attemptsArePlayedOneAfterAnother() {
        game.assertRefused(0, BEGIN, "already begun");
        game.assertRefused(1, BEGIN, "player before you");
        game.assertRefused(1, cross("farmer", "goose"), "has not begun");
    }

    @Test
    void crossingsStayHiddenUntilTheTableIsFinished() {
        assertThat(solve(0, 0).outcome().orElseThrow().aboard()).containsExactly("farmer", "goose");
        assertThat(game.view().outcome()).isEmpty();
        assertThat(game.view().board()).isNull();
        assertThat(game.view().attempts().get(0).crossings()).isEmpty();
        assertThat(((RiverResult) game.match().result(0).orElseThrow()).crossings())
                .isEmpty();

        game.play(1, RESIGN);
        assertThat(game.view().attempts().get(0).crossings().orElseThrow()).hasSize(7);
        assertThat(((RiverResult) game.match().result(0).orElseThrow()).crossings())
                .hasSize(7);
    }

    @Test
    void onlyALonePlayerMayTakeAHintOrUndo() {
        game.play(0, MISTAKE);
        game.assertRefused(0, new RiverMove.Hint(), "alone");
        game.assertRefused(0, new RiverMove.Undo(), "alone");
    }

    @Test
    void followingHintsSolvesAtParAndMarksTheAttemptAsHelped() {
        game = begun(Puzzles.LANTERN, null, 1);
        while (!game.match().finished()) {
            game.play(
                    0,
                    new RiverMove.Cross(
                            game.play(0, new RiverMove.Hint()).board().hint()));
        }
        assertAttempt(0, Status.SOLVED, 17);
        assertThat(game.view().attempts().get(0).helped()).isTrue();
        assertThat(game.match().result(0).orElseThrow().finalScore()).isEmpty();
    }

    @Test
    void undoTakesBackACrossingWithItsCost() {
        game = begun(Puzzle.CLASSIC, null, 1);
        RiverView.Board start = game.view().board();
        game.assertRefused(0, new RiverMove.Undo(), "nothing to undo");
        game.play(0, MISTAKE);
        game.play(0, cross("farmer", "goose"));
        game.play(0, new RiverMove.Undo());
        assertAttempt(0, Status.PLAYING, 2);
        assertThat(game.play(0, new RiverMove.Undo()).board()).isEqualTo(start);
        assertThat(game.view().attempts().get(0).helped()).isTrue();
    }
}
