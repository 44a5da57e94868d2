package brainyard.deck;

import brainyard.cards.Card;
import brainyard.game.InJson;
import java.time.Instant;
import java.util.Optional;

/**
 * What a player sees of a drill, which never includes the answer to the open question.
 *
 * @param left the questions still to come, with the open one
 * @param question empty while a correction is shown, and once the drill is finished
 */
@InJson
public record DrillView(
        int n,
        boolean finished,
        int left,
        Optional<Instant> endsAt,
        Drill.Score score,
        Optional<Cue> question,
        Optional<Verdict> last) {

    /** A question, which shows either a position or a card. */
    public record Cue(Ask ask, Optional<Integer> position, Optional<Card> card) {}

    /** An answer, and the card that was asked about. */
    public record Verdict(Ask ask, int position, Card card, Optional<String> answer, boolean right, int millis) {}

    /** Empty before the deck's first drill. */
    public static Optional<DrillView> of(Study study, Instant now) {
        Order order = study.deck().order();
        return study.drill()
                .map(drill -> new DrillView(
                        study.n(),
                        drill.finished(now),
                        drill.finished(now) ? 0 : drill.queue().size(),
                        drill.endsAt(),
                        drill.score(),
                        drill.askedAt()
                                .filter(asked -> !drill.finished(now))
                                .map(asked -> cue(drill.queue().get(0), order)),
                        drill.last()
                                .map(recall -> new Verdict(
                                        recall.ask(),
                                        recall.position(),
                                        order.at(recall.position()),
                                        recall.answer(),
                                        recall.right(order),
                                        recall.millis()))));
    }

    private static Cue cue(Question question, Order order) {
        return question.ask() == Ask.CARD
                ? new Cue(Ask.CARD, Optional.of(question.position()), Optional.empty())
                : new Cue(question.ask(), Optional.empty(), Optional.of(order.at(question.cue())));
    }
}
