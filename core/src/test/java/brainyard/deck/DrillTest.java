package brainyard.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DrillTest {
    private static Plan anyPlan(Learner learner) {
        Random random = learner.random;
        int size = learner.study.deck().order().size();
        if (random.nextBoolean()) {
            boolean due = !learner.study.deck().due(learner.now.toLocalDate()).isEmpty();
            return due ? new Plan.Review() : new Plan.Lesson(1 + random.nextInt(size));
        }
        int from = 1 + random.nextInt(size - 3);
        List<Ask> asks = random.ints(1 + random.nextInt(4), 0, 4)
                .mapToObj(List.of(Ask.values())::get)
                .toList();
        return new Plan.Practice(
                asks, from, random.nextInt(from + 3, size + 1), Optional.of(60).filter(clock -> random.nextBoolean()));
    }

    @Test
    void anyDrillJudgesRightlyNeverRepeatsAQuestionAndCanBeRebuiltFromItsAnswers() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Learner learner = new Learner(random, random.nextInt(4, 53));
            for (int day = 0; day < 4; day++) {
                Plan plan = anyPlan(learner);
                learner.start(plan);
                Question previous = null;
                while (!learner.view().finished()) {
                    Question question = learner.question();
                    assertThat(question).as("seed %d", seed).isNotEqualTo(previous);
                    if (plan instanceof Plan.Practice practice) {
                        assertThat(question.within(practice.from(), practice.to()))
                                .isTrue();
                        assertThat(question.ask()).isIn(practice.asks());
                    }
                    boolean right = random.nextInt(4) > 0;
                    int before = learner.history.size();
                    learner.answer(right, random.nextInt(500, 6000));
                    assertThat(learner.history.subList(before, learner.history.size()))
                            .allMatch(
                                    recall -> recall.right(learner.study.deck().order()) == right);
                    previous = question;
                }
                learner.now = learner.now.plusDays(1);
            }
            Deck deck = learner.study.deck();
            assertThat(Deck.of(deck.name(), deck.order()).after(learner.history))
                    .isEqualTo(deck);
        }
    }

    @Test
    void aMissedQuestionComesBackAfterThreeOthers() {
        Learner learner = new Learner(new Random(1), 52);
        learner.start(new Plan.Practice(List.of(Ask.CARD), 11, 20, Optional.empty()));
        Question missed = learner.question();
        learner.answer(false, 1000);
        while (!learner.view().finished()) {
            learner.answer(true, 1000);
        }
        assertThat(learner.history).hasSize(11);
        assertThat(learner.history.get(4).question()).isEqualTo(missed);
        assertThat(learner.view().score().missed()).containsExactly(missed.position());
    }

    @Test
    void aClockKeepsAskingUntilItRunsOutAndALateAnswerDoesNotCount() {
        Learner learner = new Learner(new Random(1), 4);
        learner.start(new Plan.Practice(List.of(Ask.AFTER), 1, 4, Optional.of(60)));
        while (!learner.view().finished()) {
            learner.answer(true, 2000);
        }
        assertThat(learner.view().score().right()).isEqualTo(29);
        assertThatThrownBy(() -> learner.play(new DrillMove.Answer(Optional.of("AS"))))
                .hasMessageContaining("is over");
    }

    @Test
    void timeSpentOnACorrectionIsNotChargedToTheNextQuestion() {
        Learner learner = new Learner(new Random(1), 8);
        learner.start(new Plan.Lesson(6));
        learner.play(new DrillMove.Answer(Optional.empty()));
        learner.now = learner.now.plusSeconds(30);
        learner.play(new DrillMove.Next());
        learner.answer(true, 1500);
        assertThat(learner.history.get(1).millis()).isEqualTo(1500);
        assertThat(learner.history).allMatch(recall -> recall.position() >= 5);
    }
}
