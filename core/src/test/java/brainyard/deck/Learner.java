package brainyard.deck;

import brainyard.cards.Card;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Someone who drills a deck, on a clock of their own. */
final class Learner {
    final Random random;
    final List<Recall> history = new ArrayList<>();
    Study study;
    ZonedDateTime now = ZonedDateTime.parse("2027-03-01T09:00:00+13:00");

    Learner(Random random, int cards) {
        this.random = random;
        study = Study.of(
                Deck.of("Deck", new Order(Order.shuffled(random).cards().subList(0, cards))));
    }

    void start(Plan plan) {
        study = study.start(plan, now, random).next();
    }

    DrillView view() {
        return DrillView.of(study, now.toInstant()).orElseThrow();
    }

    Question question() {
        return study.drill().orElseThrow().queue().get(0);
    }

    void play(DrillMove move) {
        Study.Step step = study.play(study.n(), move, now, random);
        step.recall().ifPresent(history::add);
        study = step.next();
    }

    /** Answers from what the view shows, as a player must, and goes on from any correction. */
    void answer(boolean right, int millis) {
        DrillView.Cue cue = view().question().orElseThrow();
        List<Card> cards = study.deck().order().cards();
        int shown = cue.card().map(cards::indexOf).orElse(-1);
        Object truth = switch (cue.ask()) {
            case CARD -> cards.get(cue.position().orElseThrow() - 1);
            case POSITION -> shown + 1;
            case BEFORE -> cards.get(shown - 1);
            case AFTER -> cards.get(shown + 1);
        };
        now = now.plus(Duration.ofMillis(millis));
        if (!view().finished()) {
            play(new DrillMove.Answer(Optional.of(truth.toString()).filter(known -> right)));
        }
        if (!view().finished() && view().question().isEmpty()) {
            play(new DrillMove.Next());
        }
    }
}
