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
import brainyard.text.Message;
import brainyard.text.TimeWords;
import brainyard.text.Words;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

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
    public static String standing(DeckSummary deck) {
        return deck.due() > 0
                ? Words.count(deck.due(), "card") + " due today"
                : deck.nextDue()
                        .map(day -> "Next review " + when(day, deck.today()))
                        .orElse("Not begun");
    }

    /** "today", "tomorrow", "in 3 days". */
    private static String when(LocalDate day, LocalDate today) {
        long days = ChronoUnit.DAYS.between(today, day);
        return days <= 0 ? "today" : days == 1 ? "tomorrow" : "in " + days + " days";
    }

    /** "5 right, 1 wrong. Last in 2.1 s. Due tomorrow." */
    public static String record(KeptDeck kept, int position) {
        CardRecord record = kept.deck().record(position);
        return record.due()
                .map(day -> "%d right, %d wrong. Last in %s. Due %s."
                        .formatted(
                                record.right(),
                                record.wrong(),
                                TimeWords.seconds(record.millis() / 1000.0),
                                when(day, kept.now().toLocalDate())))
                .orElse("Not asked yet.");
    }

    /** "cards 5 to 8", "card 13". */
    public static String cards(List<Integer> positions) {
        return positions.size() == 1
                ? "card " + positions.get(0)
                : "cards " + positions.get(0) + " to " + positions.get(positions.size() - 1);
    }

    /** An order that is only a few cards short of a whole deck was probably meant to be one. */
    public static String reading(Order order) {
        List<String> missing = Card.missingFrom(order.cards()).stream()
                .map(card -> card.definite().toString())
                .toList();
        String lack = missing.isEmpty() || missing.size() > FEW_MISSING ? "" : ", without " + Words.list(missing, "or");
        return Words.count(order.size(), "card") + lack + ". Is this the order?";
    }

    public static String kind(Ask ask) {
        return switch (ask) {
            case CARD -> "Position to card";
            case POSITION -> "Card to position";
            case BEFORE -> "The card before";
            case AFTER -> "The card after";
        };
    }

    public static String question(DrillView.Cue cue) {
        String card = cue.card().map(Card::spoken).map(Message::toString).orElse("");
        return switch (cue.ask()) {
            case CARD -> "Which card is at position " + cue.position().orElseThrow() + "?";
            case POSITION -> "Where is the " + card + "?";
            case BEFORE -> "What comes before the " + card + "?";
            case AFTER -> "What comes after the " + card + "?";
        };
    }

    /** "The 9 of diamonds is at position 7." */
    public static String truth(DrillView.Verdict verdict) {
        return "The " + verdict.card().spoken() + " is at position " + verdict.position() + ".";
    }

    /** What the player said in place of the truth, if anything. */
    public static String said(DrillView.Verdict verdict) {
        return verdict.answer()
                .map(answer -> "You said "
                        + (verdict.ask() == Ask.POSITION
                                ? answer
                                : "the " + Card.parse(answer).spoken()) + ".")
                .orElse("");
    }

    /** "18 right out of 20". */
    public static String score(Drill.Score score) {
        return score.answered() == 0 ? "No answers this time" : score.right() + " right out of " + score.answered();
    }

    /** What a screen reader says after each move. */
    public static String announcement(DrillView drill) {
        if (drill.finished()) {
            return score(drill.score());
        }
        return drill.question()
                .map(cue ->
                        (drill.last().filter(DrillView.Verdict::right).isPresent() ? "Right. " : "") + question(cue))
                .orElseGet(() -> truth(drill.last().orElseThrow()) + " "
                        + said(drill.last().orElseThrow()));
    }

    /** The body of the request that makes this move, as the drill now stands. */
    public static String request(DrillView drill, DrillMove move) {
        return Json.write(Map.of("n", drill.n(), "move", Json.tree(move)));
    }
}
