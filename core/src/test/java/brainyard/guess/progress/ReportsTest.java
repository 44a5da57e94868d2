package brainyard.guess.progress;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Pile;
import brainyard.guess.Try;
import brainyard.household.PlayerName;
import brainyard.progress.PlayedGame;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.river.progress.RiverReport;
import brainyard.support.Lives;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    private final Lives life = new Lives();

    private GuessReport report() {
        return GuessReport.of(life.history(), Optional.empty(), false).orElseThrow();
    }

    private Tip tipAfter(int games, int piles, Lives.Recall recall) {
        for (int game = 0; game < games; game++) {
            life.play(Lives.settings(piles, 13), false, recall);
        }
        return report().tip().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "2H, NEIGHBOUR",
        "4H, NEIGHBOUR",
        "7S, OTHER_PILE",
        "QD, PREVIOUS_GAME",
        "3C, WRONG_SUIT",
        "AH, OTHER",
        "8S, OTHER",
        "4, NEIGHBOUR"
    })
    void missesAreSortedByKind(String guess, Miss kind) {
        Try missed = new Try(0, 3, Card.parse("3H"), CardOrRank.parse(guess), 0);
        assertThat(Miss.of(
                        missed,
                        List.of(Pile.parse("AH 2H 3H 4H"), Pile.parse("5S 6S 7S 8S")),
                        List.of(Pile.parse("10D JD QD KD"))))
                .isEqualTo(kind);
    }

    @Test
    void theFirstCardIsNextDoorToTheSecond() {
        Try missed = new Try(0, 2, Card.parse("2H"), CardOrRank.parse("AS"), 0);
        assertThat(Miss.of(missed, List.of(Pile.parse("AS 2H 3H 4H")), List.of()))
                .isEqualTo(Miss.NEIGHBOUR);
    }

    @ParameterizedTest
    @CsvSource({"14, something harder", "15, the top level"})
    void nothingHarderIsPromisedAtTheTop(int level, String advice) {
        life.train(Ladder.level(level), Lives::truth);
        assertThat(report().tip().orElseThrow().advice().toString()).contains(advice);
    }

    @Test
    void thereIsNoTipUntilThereAreEnoughTriesAtOneDifficulty() {
        life.play(Lives.settings(1, 13), false, Lives::stranger).play(Lives.settings(2, 13), false, Lives::stranger);
        assertThat(report().tip()).isEmpty();
        assertThat(tipAfter(1, 2, Lives::stranger).finding().toString())
                .startsWith("You get 0% right at this difficulty. It is too early");
        assertThat(tipAfter(4, 2, Lives::stranger).finding().toString())
                .isEqualTo("You get 0% right at this difficulty, and your misses follow no pattern.");
    }

    @Test
    void theTipNamesTheCommonKindOfMissAndWhereItHappens() {
        Tip tip = tipAfter(
                3,
                1,
                (place, piles) ->
                        piles.get(0).get(place.position() > 10 ? place.position() - 2 : place.position() - 1));
        assertThat(tip.finding().toString())
                .isEqualTo("At this difficulty, 9 of 9 misses were the card next door."
                        + " Positions 11 to 13 are right 0% of the time, and the rest 100%.");
        assertThat(tip.advice().toString()).startsWith("Tie each card to its own place");
    }

    @Test
    void aStepUpDoesNotSilenceTheTipAboutACommonKindOfMiss() {
        Lives.Recall slipsLate = (place, piles) -> piles.get(0).get(place.position() - (place.position() > 8 ? 2 : 1));
        for (int positions : List.of(10, 10, 10, 13)) {
            life.play(Lives.settings(1, positions), true, slipsLate);
        }
        assertThat(report().tip().map(tip -> tip.finding().toString()))
                .contains("Lately, 11 of 11 misses were the card next door.");
    }

    @Test
    void theTipNamesAWeakPile() {
        Tip tip = tipAfter(
                2, 2, (place, piles) -> place.pile() == 1 ? Lives.stranger(place, piles) : Lives.truth(place, piles));
        assertThat(tip.finding().toString()).isEqualTo("Pile B is right 0% of the time, and the rest 100%.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7            | Position 7 is
            7 8          | Positions 7 and 8 are
            11 12 13     | Positions 11 to 13 are
            1 2 5 6 7 13 | Positions 1, 2, 5 to 7 and 13 are
            """)
    void theTipNamesExactlyTheWeakPositions(String weak, String subject) {
        List<String> missed = List.of(weak.split(" ", -1));
        Tip tip = tipAfter(
                5,
                1,
                (place, piles) -> missed.contains(String.valueOf(place.position()))
                        ? Lives.stranger(place, piles)
                        : Lives.truth(place, piles));
        assertThat(tip.finding().toString()).isEqualTo(subject + " right 0% of the time, and the rest 100%.");
        assertThat(report().heat().byPosition().get(Integer.parseInt(missed.get(0)) - 1))
                .isEqualTo(new Tally(0, 5));
    }

    @Test
    void thePaceIsPerCardAndPerAnswer() {
        life.play(Lives.settings(2, 5), false, Lives::truth);
        assertThat(report().pace()).isEqualTo(new Pace(4, 2));
    }

    @Test
    void theTrendAndTheBestsKeepDifficultiesApart() {
        life.play(Lives.settings(1, 4), false, Lives::stranger)
                .play(Lives.settings(1, 4), false, Lives::truth)
                .play(Lives.settings(1, 8), false, Lives::stranger)
                .play(Lives.settings(2, 4), false, Lives::truth);
        assertThat(report().trend().points()).map(Trend.Point::points).containsExactly(-4, 4, -8, 8);
        assertThat(report().trend().bands()).map(Trend.Band::length).containsExactly(2, 1, 1);
        assertThat(Best.of(life.history()))
                .map(best -> best.game().result().points())
                .containsExactly(-8, 8, 4);
    }

    @Test
    void aLongHistoryIsAveragedIntoPointsThatLeaveNoGameOut() {
        for (int game = 0; game < 100; game++) {
            life.play(Lives.settings(1, 4), false, game < 50 ? Lives::stranger : Lives::truth);
        }
        List<Trend.Point> points = GuessReport.of(life.history(), Optional.empty(), true)
                .orElseThrow()
                .trend()
                .points();
        assertThat(points)
                .hasSize(30)
                .map(Trend.Point::percent)
                .isSorted()
                .startsWith(0)
                .endsWith(100);
        assertThat(points.stream().mapToInt(Trend.Point::games).sum()).isEqualTo(100);
    }

    @Test
    void theRiverReportHasTheBestWithoutHelpAndTheHeadToHeadRecord() {
        attempt(true, 9, false, Optional.of(0));
        attempt(true, 9, false, Optional.empty());
        attempt(false, 15, false, Optional.empty());
        life.add(
                "river", new RiverResult(Puzzle.CLASSIC, Optional.empty(), 7, 15, true, 7, true, List.of()), List.of());
        RiverReport report = RiverReport.of(life.history());
        assertThat(report.puzzles())
                .containsExactly(new RiverReport.PuzzleBest(Puzzle.CLASSIC, 7, 4, OptionalInt.of(9)));
        assertThat(report.rivals())
                .containsExactly(new RiverReport.HeadToHead(
                        PlayerName.typed("Ben"), life.history().games().get(2).playedAt(), 1, 1, 1));
    }

    private void attempt(boolean solved, int moves, boolean helped, Optional<Integer> bensScore) {
        life.add(
                "river",
                new RiverResult(Puzzle.CLASSIC, Optional.empty(), 7, 15, solved, moves, helped, List.of()),
                List.of(new PlayedGame.Rival(PlayerName.typed("Ben"), Optional.empty(), bensScore)));
    }
}
