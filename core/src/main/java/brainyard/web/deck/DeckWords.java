package brainyard.web.deck;

import brainyard.cards.Card;
import brainyard.deck.Ask;
import brainyard.deck.CardRecord;
import brainyard.deck.Drill;
import brainyard.deck.DrillMove;
import brainyard.deck.DrillView;
import brainyard.deck.Order;
import brainyard.json.Json;
import brainyard.player.DeckSummary;
import brainyard.player.KeptDeck;
import brainyard.text.DeckText;
import brainyard.text.DrillText;
import brainyard.text.Message;
import brainyard.text.TimeWords;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Decks and drills in sentences. */
public final class DeckWords {
    private static final int FEW_MISSING = 3;

    private DeckWords() {}

    public static String address(KeptDeck kept) {
        return address(kept.id());
    }

    public static String address(String id) {
        return "/decks/" + id;
    }

    /** "12 cards due today", "Next review tomorrow", "Not begun". */
    public static Message standing(DeckSummary deck) {
        return deck.due() > 0
                ? DeckText.standingDue(deck.due())
                : deck.nextDue()
                        .map(day -> DeckText.standingNextReview(daysUntil(day, deck.today())))
                        .orElse(DeckText.standingNotBegun());
    }

    /** "Ana: 12 cards due today". */
    public static Message ownerAndStanding(DeckSummary deck) {
        return DeckText.standingWithOwner(deck.owner().name(), standing(deck));
    }

    /** What is overdue is due today. */
    private static long daysUntil(LocalDate day, LocalDate today) {
        return Math.max(0, ChronoUnit.DAYS.between(today, day));
    }

    /** "5 right, 1 wrong. Last in 2.1 s. Due tomorrow." */
    public static Message record(KeptDeck kept, int position) {
        CardRecord record = kept.deck().record(position);
        return record.due()
                .map(day -> DeckText.lessonRecord(
                        daysUntil(day, kept.now().toLocalDate()),
                        record.right(),
                        TimeWords.seconds(record.millis() / 1000.0),
                        record.wrong()))
                .orElse(DeckText.lessonNoRecord());
    }

    /** "Learn cards 5 to 8", "Learn card 13". */
    public static Message learn(List<Integer> positions) {
        return DeckText.nextLearn(positions.size(), positions.get(0), positions.get(positions.size() - 1));
    }

    /** An order that is only a few cards short of a whole deck was probably meant to be one. */
    public static Message reading(Order order) {
        List<Message> missing =
                Card.missingFrom(order.cards()).stream().map(Card::definite).toList();
        return missing.isEmpty() || missing.size() > FEW_MISSING
                ? DeckText.previewConfirm(order.size())
                : DeckText.previewConfirmWithout(order.size(), missing.size(), Message.anyOf(missing));
    }

    public static Message question(DrillView.Cue cue) {
        Optional<Message> card = cue.card().map(Card::spoken);
        return switch (cue.ask()) {
            case CARD -> DrillText.questionCard(cue.position().orElseThrow());
            case POSITION -> DrillText.questionPosition(card.orElseThrow());
            case BEFORE -> DrillText.questionBefore(card.orElseThrow());
            case AFTER -> DrillText.questionAfter(card.orElseThrow());
        };
    }

    /** "The 9 of diamonds is at position 7." */
    public static Message truth(DrillView.Verdict verdict) {
        return DrillText.missTruth(verdict.card().spoken(), verdict.position());
    }

    /** What the player said in place of the truth, if anything. */
    public static Message said(DrillView.Verdict verdict) {
        return verdict.answer()
                .map(answer -> verdict.ask() == Ask.POSITION
                        ? DrillText.missSaidPosition(answer)
                        : DrillText.missSaidCard(Card.parse(answer).spoken()))
                .orElse(Message.NONE);
    }

    /** "18 right out of 20". */
    public static Message score(Drill.Score score) {
        return score.answered() == 0
                ? DrillText.summaryNoAnswers()
                : DrillText.summaryScore(score.answered(), score.right());
    }

    /** What a screen reader says after each move. */
    public static Message announcement(DrillView drill) {
        if (drill.finished()) {
            return score(drill.score());
        }
        if (drill.question().isEmpty()) {
            DrillView.Verdict miss = drill.last().orElseThrow();
            return Message.sentences(List.of(truth(miss), said(miss)));
        }
        boolean praised = drill.last().filter(DrillView.Verdict::right).isPresent();
        return Message.sentences(List.of(
                praised ? DrillText.right() : Message.NONE,
                question(drill.question().get())));
    }

    /** The body of the request that makes this move, as the drill now stands. */
    public static String request(DrillView drill, DrillMove move) {
        return Json.write(new DeckApi.Move(drill.n(), move));
    }
}
