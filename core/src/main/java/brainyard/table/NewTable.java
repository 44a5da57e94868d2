package brainyard.table;

import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.household.PlayerRef;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;

/** A request for a table. The options are the game's to read. */
public record NewTable(
        String game, List<PlayerRef> players, Seating seating, Optional<Integer> capacity, JsonObject options) {
    public static final int LARGEST = 40;

    public static NewTable shared(String game, List<PlayerRef> players, JsonObject options) {
        return new NewTable(game, players, Seating.SHARED, Optional.empty(), options);
    }

    SeatingPlan seatingPlan(Device host, int mostSharedSeats) {
        if (seating == Seating.SHARED) {
            Refusal.requireRange(FieldText.playerCount(), players.size(), 1, mostSharedSeats);
            Refusal.require(capacity.isEmpty(), ErrorText.capacityNeedsSeparate());
            return new SeatingPlan(Seating.SHARED, players.size(), host.id(), false);
        }
        Refusal.require(players.size() <= 1, ErrorText.onlyHostSeated());
        Refusal.requireRange(FieldText.capacity(), capacity.orElse(2), 2, LARGEST);
        return new SeatingPlan(Seating.SEPARATE, capacity.orElse(2), host.id(), !players.isEmpty());
    }
}
