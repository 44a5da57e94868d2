package brainyard.guess.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Pile;
import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.Try;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.river.progress.RiverReport;
import brainyard.river.progress.RiverTotals;
import brainyard.support.Lives;
import brainyard.support.Puzzles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures that can be worked out by hand, and the exact thresholds of the tips. */
class FiguresTest {
    private static final List<Card> PILE =
            Pile.parse("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H").cards();
    private static final int FULL = PILE.size();

    private final Lives life = new Lives();

    /**
     * Adds a game of one pile, with a letter for each try from position 1 on: right, the wrong suit, or a stranger.
     * With fewer letters than positions, it was left unfinished.
     */
    private String play(int positions, long studyMillis, String answers) {
        List<Try> tries = IntStream.range(0, answers.length())
                .mapToObj(at -> new Try(0, at + 1, PILE.get(at), answer(answers.charAt(at), PILE.get(at)), 0))
                .toList();
        boolean whole = tries.size() == positions;
        List<Pile> piles = whole ? List.of(new Pile(PILE.subList(0, positions))) : List.of();
        life.add(
                "guess",
                new GuessResult(
                        difficulty(positions),
                        false,
                        Optional.empty(),
                        studyMillis,
                        tries,
                        whole,
                        piles,
                        Optional.empty()),
                List.of());
        List<PlayedGame<?>> games = life.history().games();
        return games.get(games.size() - 1).code();
    }

    private static Difficulty difficulty(int positions) {
        return new Difficulty(Lives.settings(1, positions), false, positions);
    }

    private static CardOrRank answer(char kind, Card truth) {
        return kind == 'r' ? CardOrRank.of(truth) : CardOrRank.parse(kind == 's' ? truth.rank() + "S" : "KC");
    }

    private void cross(Puzzle puzzle, boolean solved) {
        life.add("river", new RiverResult(puzzle, Optional.empty(), 7, 15, solved, 9, false, List.of()), List.of());
    }

    @Test
    void aBestIsTheHighestWholeGameAtItsDifficultyAndOfEqualOnesTheQuickest() {
        String first = play(4, 9000, "rrrx");
        String quickest = play(4, 5000, "rrrx");
        play(4, 1000, "rrr");
        String harder = play(5, 1000, "rrrrr");
        String last = play(4, 7000, "rrrx");
        History history = life.history();

        assertThat(Best.of(history)).map(best -> best.game().code()).containsExactly(harder, quickest);
        assertThat(Best.before(history, first)).isEmpty();
        assertThat(Best.before(history, harder)).isEmpty();
        assertThat(Best.before(history, last)).hasValue(2);
    }

    @Test
    void anUnfinishedGameGivesItsTriesButIsNoGameAndEachGameKeepsToItsOwnFigures() {
        play(4, 0, "rrrx");
        play(4, 0, "rx");
        play(5, 0, "rrrrr");
        cross(Puzzle.CLASSIC, true);
        cross(Puzzle.CLASSIC, true);
        cross(Puzzles.LANTERN, false);
        History history = life.history();

        GuessTotals totals = GuessTotals.of(history);
        assertThat(List.of(totals.games(), totals.right(), totals.wrong())).containsExactly(2, 9, 2);
        assertThat(RiverTotals.of(history)).isEqualTo(new RiverTotals(3, 2));
        assertThat(GuessReport.of(history, Optional.of(difficulty(4)), false)
                        .orElseThrow()
                        .wholeGames())
                .isEqualTo(1);
        assertThat(RiverReport.of(history).solved()).isEqualTo(2);
        assertThat(RiverReport.of(history).puzzles())
                .map(RiverReport.PuzzleBest::puzzle)
                .containsExactly(Puzzles.LANTERN, Puzzle.CLASSIC);
    }

    @Test
    void aPointOfALongTrendAveragesItsGames() {
        for (int point = 0; point < Trend.MOST_POINTS; point++) {
            play(4, 0, "rrrr");
            play(8, 0, "rrrrrxxx");
        }
        assertThat(GuessReport.of(life.history(), Optional.empty(), true)
                        .orElseThrow()
                        .trend()
                        .points())
                .map(point ->
                        List.of(point.games(), point.percent(), point.points(), point.cards(), point.difficulty()))
                .containsOnly(List.of(2, 75, 3, 6, Optional.empty()));
    }

    @Test
    void theLastCardOfAPileIsANeighbourToo() {
        Try missed = new Try(0, FULL - 1, PILE.get(FULL - 2), CardOrRank.of(PILE.get(FULL - 1)), 0);
        assertThat(Miss.of(missed, List.of(new Pile(PILE)), List.of())).isEqualTo(Miss.NEIGHBOUR);
    }

    /** Three or four heads in four tosses, and Fisher's lady, who tells three or four of her four cups of tea. */
    @Test
    void luckAgreesWithTheTextbook() {
        Luck luck = new Luck(8);
        assertThat(luck.ofAtLeast(3, 4, 0.5)).isCloseTo(5 / 16.0, within(1e-12));
        assertThat(luck.ofMissesIn(new Tally(1, 3), new Tally(4, 4))).isCloseTo(17 / 70.0, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ssrrrrrrrr rrssrrrrrr rrrrsrrrrr                                  | 5 of 5 misses had the right rank
            ssrrrrrrrr rrssrrrrrr rrrrrrrrrr                                  | 86% right at this difficulty. It is too early
            ssxxxxxrrr rrrssxxxxx xxrrrssrxx                                  | 6 of 20 misses had the right rank
            ssxxxxxrrr rrrssxxxxx xxrrrsxxxx                                  | too early
            rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr                                  | 100% right at this difficulty.
            rrrrrrrrxx rrrrrrrrxx rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr | 93% right at this difficulty. It is too early
            rrrrrrrrxx rrrrrrrrxx rrrrrrrrxx rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr | Positions 9 and 10 are right 50% of the time, and the rest 100%.
            rrrrrrrrxx rrrrrrrrxx rrrrrrrrxx xrrrrrrrrr rrxrrrrrrr rrrrxrrrrr | too early
            rrrrrrrrxx rrrrrrrrxx rrrrrrrrxx xrrrrrrrxx rrxrrrrrrx rrrrxrrrrr | right 25% of the time, and the rest 93%.
            """)
    void aTipNeedsEnoughEvidenceAndNoMore(String games, String finding) {
        List.of(games.split(" ", -1)).forEach(answers -> play(FULL, 0, answers));
        assertThat(GuessReport.of(life.history(), Optional.empty(), false)
                        .orElseThrow()
                        .tip()
                        .orElseThrow()
                        .finding()
                        .toString())
                .contains(finding);
    }
}
