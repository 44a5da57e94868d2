package brainyard.web.deck;

import brainyard.deck.Ask;
import brainyard.deck.Plan;
import brainyard.game.Refusal;
import brainyard.player.KeptDeck;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.text.Words;
import brainyard.web.http.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The form for a drill of the player's own choosing. Its numbers are as typed, so that it can be shown again.
 *
 * @param seconds empty text for no clock
 * @param fault why the drill was not started
 */
public record PracticeForm(List<Ask> asks, String from, String to, String seconds, Optional<Message> fault) {
    /** Filled in as for the deck's latest drill if that was one of these, and otherwise for the whole deck. */
    public static PracticeForm of(KeptDeck kept) {
        Plan.Practice plan = kept.study()
                .latestPractice()
                .orElse(Plan.Practice.whole(kept.deck().order()));
        return new PracticeForm(
                plan.asks(),
                String.valueOf(plan.from()),
                String.valueOf(plan.to()),
                plan.seconds().map(String::valueOf).orElse(""),
                Optional.empty());
    }

    static PracticeForm read(Fields form) {
        List<String> ticked = form.all("ask");
        return new PracticeForm(
                Arrays.stream(Ask.values())
                        .filter(ask -> ticked.contains(Words.slug(ask)))
                        .toList(),
                form.text("from"),
                form.text("to"),
                form.text("seconds"),
                Optional.empty());
    }

    Plan.Practice plan() {
        return new Plan.Practice(
                asks,
                number(from).orElse(1),
                number(to).orElseThrow(() -> Refusal.malformed(ErrorText.noLastPosition())),
                number(seconds));
    }

    PracticeForm refused(Message reason) {
        return new PracticeForm(asks, from, to, seconds, Optional.of(reason));
    }

    private static Optional<Integer> number(String typed) {
        return Optional.of(typed)
                .filter(text -> !text.isEmpty())
                .map(text -> Fields.wholeNumber(text, FieldText.positionOrTime()));
    }
}
