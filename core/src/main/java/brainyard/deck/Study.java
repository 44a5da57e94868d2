package brainyard.deck;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A deck, and its latest drill.
 *
 * @param n rises with every drill and move, so that a move meant for an earlier question never answers this one
 */
@InJson
public record Study(Deck deck, int n, Optional<Drill> drill) {
    /** The study after a change, and the answer that the change adds to its history. */
    public record Step(Study next, Optional<Recall> recall) {}

    public static Study of(Deck deck) {
        return new Study(deck, 0, Optional.empty());
    }

    /** The latest drill's plan, if the player chose it themselves. */
    public Optional<Plan.Practice> latestPractice() {
        return drill.map(latest -> latest.plan() instanceof Plan.Practice practice ? practice : null);
    }

    public Step with(Deck changed) {
        return new Step(new Study(changed, n, drill), Optional.empty());
    }

    public Step start(Plan plan, ZonedDateTime now, Random random) {
        return on(Drill.start(plan, deck, now, random));
    }

    public Step play(int expected, DrillMove move, ZonedDateTime now, Random random) {
        Drill running = drill.filter(latest -> expected == n && !latest.finished(now.toInstant()))
                .orElseThrow(() -> new Refusal(Refusal.Kind.CONFLICT, ErrorText.drillMovedOn()));
        if (move instanceof DrillMove.Answer answer) {
            Deck.requireRoomFor(deck.answers() + 1);
            Recall recall = running.recall(answer.answer(), deck.order(), now);
            Deck learnt = deck.after(List.of(recall));
            return new Step(
                    new Study(learnt, n + 1, Optional.of(running.after(recall, learnt, random))), Optional.of(recall));
        }
        return on(move instanceof DrillMove.Next ? running.asking(now.toInstant()) : running.stopped());
    }

    private Step on(Drill next) {
        return new Step(new Study(deck, n + 1, Optional.of(next)), Optional.empty());
    }
}
