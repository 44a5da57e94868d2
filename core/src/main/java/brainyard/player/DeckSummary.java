package brainyard.player;

import brainyard.household.Player;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * What lists and streaks need of a deck.
 *
 * @param days on which it was drilled
 */
public record DeckSummary(
        String id,
        Player owner,
        String name,
        int due,
        Optional<LocalDate> nextDue,
        LocalDate today,
        List<LocalDate> days) {}
