package brainyard.table;

import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.household.PlayerRef;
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
            Refusal.requireRange("The number of players", players.size(), 1, mostSharedSeats);
            Refusal.require(capacity.isEmpty(), "Only a table with separate seating has a capacity.");
            return new SeatingPlan(Seating.SHARED, players.size(), host.id(), false);
        }
        Refusal.require(
                players.size() <= 1,
                "With separate seating, players holds the host's name or nobody. The others join by code.");
        Refusal.requireRange("The capacity", capacity.orElse(2), 2, LARGEST);
        return new SeatingPlan(Seating.SEPARATE, capacity.orElse(2), host.id(), !players.isEmpty());
    }
}
