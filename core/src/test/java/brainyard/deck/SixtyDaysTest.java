package brainyard.deck;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A simulated learner takes two lessons a day, and does every review. Some cards slip, and some come slowly. */
class SixtyDaysTest {
    private static boolean weak(int position) {
        return position % 6 == 0;
    }

    private static boolean slow(int position) {
        return position % 6 == 3;
    }

    private static void drill(Learner learner, Plan plan) {
        learner.start(plan);
        while (!learner.view().finished()) {
            int position = learner.question().position();
            int practised = learner.study.deck().record(position).answers();
            double missing =
                    weak(position) ? 0.1 + 0.5 * Math.pow(0.9, practised) : 0.01 + 0.2 * Math.pow(0.5, practised);
            learner.answer(learner.random.nextDouble() > missing, slow(position) ? 6000 : 2000);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void weakAndSlowCardsComeUpMoreOftenAndTheDailyLoadFalls(int seed) {
        Learner learner = new Learner(new Random(seed), 52);
        LocalDate first = learner.now.toLocalDate();
        for (int day = 0; day < 60; day++) {
            if (!learner.study.deck().due(learner.now.toLocalDate()).isEmpty()) {
                drill(learner, new Plan.Review());
            }
            for (int lesson = 0; lesson < 2; lesson++) {
                learner.study.deck().nextLesson().ifPresent(next -> drill(learner, next));
            }
            assertThat(learner.study.deck().due(learner.now.toLocalDate())).isEmpty();
            learner.now = learner.now.plusDays(1);
        }

        double others = timesAsked(learner, position -> !weak(position) && !slow(position));
        assertThat(timesAsked(learner, SixtyDaysTest::weak)).isGreaterThan(1.5 * others);
        assertThat(timesAsked(learner, SixtyDaysTest::slow)).isGreaterThan(2 * others);
        long[] byTwentyDays = new long[3];
        learner.history.forEach(recall -> byTwentyDays[(int) ChronoUnit.DAYS.between(first, recall.day()) / 20]++);
        assertThat(byTwentyDays[1]).isLessThan(byTwentyDays[0] / 2);
        assertThat(byTwentyDays[2]).isLessThan(byTwentyDays[1]);
    }

    private static double timesAsked(Learner learner, IntPredicate cards) {
        return IntStream.rangeClosed(1, 52)
                .filter(cards)
                .map(position -> learner.study.deck().record(position).answers())
                .average()
                .orElseThrow();
    }
}
