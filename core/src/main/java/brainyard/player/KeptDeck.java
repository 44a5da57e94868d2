package brainyard.player;

import brainyard.deck.Deck;
import brainyard.deck.Drill;
import brainyard.deck.DrillView;
import brainyard.deck.Study;
import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.text.ErrorText;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.Optional;

/**
 * A player's deck at one moment.
 *
 * @param now in the player's time zone, which decides what is due today
 */
public record KeptDeck(String id, Player owner, Study study, ZonedDateTime now) {
    public Deck deck() {
        return study.deck();
    }

    public int due() {
        return deck().due(now.toLocalDate()).size();
    }

    public DeckSummary summary() {
        return new DeckSummary(id, owner, deck().name(), due(), deck().nextDue(), now.toLocalDate(), deck().days());
    }

    /** Whether there is neither a review nor a lesson to do today. */
    public boolean upToDate() {
        return due() == 0 && deck().nextLesson().isEmpty();
    }

    /** How long until the open question gives way to a pause, so that a break is not timed as an answer. */
    public Optional<Duration> untilBreak() {
        return study.drill().flatMap(Drill::breakAt).map(time -> Duration.between(now.toInstant(), time));
    }

    public DrillView drill() {
        return DrillView.of(study, now.toInstant())
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noDrillYet()));
    }
}
