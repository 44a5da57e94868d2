package brainyard.guess.progress;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.guess.Cut;
import brainyard.guess.Settings;
import brainyard.progress.History;
import brainyard.support.Lives;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LadderTest {
    private final Lives life = new Lives();

    /** Trains at the level with so many of the ten or more tries right, and returns the next level. */
    private int train(int level, int right) {
        AtomicInteger tries = new AtomicInteger();
        life.play(
                Ladder.level(level).settings(),
                true,
                (place, piles) ->
                        tries.getAndIncrement() < right ? Lives.truth(place, piles) : Lives.stranger(place, piles));
        return Ladder.next(life.history()).number();
    }

    @Test
    void theLadderRunsFromFourCardsToThreePilesAgainstTheClock() {
        assertThat(Ladder.next(History.NONE).settings()).isEqualTo(Lives.settings(1, 4));
        assertThat(Ladder.level(15).settings()).isEqualTo(new Settings(3, 13, Cut.FAIR, Optional.of(150)));
        assertThat(Ladder.LEVELS)
                .map(Level::settings)
                .doesNotHaveDuplicates()
                .map(Settings::cards)
                .isSorted();
    }

    /** Level 5 has ten tries. */
    @ParameterizedTest
    @CsvSource({"10, 6", "8, 5", "8 8, 6", "9 7 9, 5", "4 4, 5", "4 4 4, 4", "4 7 4 5 4, 4", "5 5 5, 5"})
    void upAfterAPerfectGameOrTwoGoodOnesRunningAndDownAfterThreePoorOnes(String scores, int next) {
        int level = 0;
        for (String right : scores.split(" ", -1)) {
            level = train(5, Integer.parseInt(right));
        }
        assertThat(level).isEqualTo(next);
    }

    @Test
    void aLevelThatThePlayerChoosesHoldsAndStartsTheCountAfresh() {
        train(5, 4);
        train(5, 4);
        assertThat(train(9, 1)).isEqualTo(9);
        assertThat(train(5, 4)).isEqualTo(5);
    }

    @Test
    void whatWasSuggestedOnANewDeviceCountsOnlyFromTheLevelThatWasReachedElsewhere() {
        train(5, 10);
        life.train(Ladder.level(1), Lives::truth);
        assertThat(Ladder.next(life.history()).number()).isEqualTo(6);

        life.train(Ladder.level(6), Lives::truth);
        assertThat(Ladder.next(life.history()).number()).isEqualTo(7);
    }

    @Test
    void aGameLeadsToTheLevelThatItEarnedThenAndToNoneIfItDidNotCount() {
        train(3, 6);
        life.train(Ladder.level(1), Lives::stranger);
        train(4, 8);
        History history = life.history();
        assertThat(history.games())
                .map(game -> Ladder.after(history, game.code()).map(Level::number))
                .containsExactly(Optional.of(4), Optional.empty(), Optional.of(5));
        assertThat(Ladder.after(history, "NEVERMOVED")).isEmpty();
    }

    @Test
    void gamesOutsideTrainingDoNotMoveTheLadder() {
        life.play(Lives.settings(1, 13), false, Lives::truth);
        assertThat(Ladder.next(life.history()).number()).isEqualTo(1);
    }

    @Test
    void aPerfectLearnerReachesTheTopAndAHopelessOneStaysAtTheBottom() {
        assertThat(levels(20, cards -> 1)).startsWith(1, 2, 3).endsWith(15, 15, 15, 15, 15, 15);
        train(1, 0);
        assertThat(levels(10, cards -> 0)).containsOnly(1);
    }

    /** The learner holds about so many cards, and guesses at the rest. */
    @ParameterizedTest
    @CsvSource({"4, 2, 4", "8, 5, 8", "16, 9, 12"})
    void aLearnerOfFixedAbilitySettles(int capacity, int lowest, int highest) {
        List<Integer> later =
                levels(300, cards -> Math.min(0.97, (double) capacity / cards)).subList(100, 300);
        assertThat(later.stream()
                        .filter(level -> level >= lowest && level <= highest)
                        .count())
                .isGreaterThan(180);
    }

    private List<Integer> levels(int games, IntFunction<Number> chanceByCards) {
        List<Integer> levels = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Level level = Ladder.next(life.history());
            levels.add(level.number());
            life.play(
                    level.settings(),
                    true,
                    life.rightWithChance(
                            chanceByCards.apply(level.settings().cards()).doubleValue()));
        }
        return levels;
    }
}
