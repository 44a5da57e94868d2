package brainyard.table;

import brainyard.game.Label;
import brainyard.game.Seating;
import brainyard.store.StoredTable;
import brainyard.text.Message;
import java.time.Instant;
import java.util.List;

/** A line in the list of games to come back to. One that is finished has a result that has not been seen. */
public record Waiting(
        String code,
        String game,
        Label label,
        Seating seating,
        List<StoredTable.SeatRow> seats,
        Instant lastPlayed,
        boolean finished) {
    public List<Message> names() {
        return seats.stream()
                .map(seat -> new SeatName(seat.name(), 1).message())
                .toList();
    }

    public List<String> playerIds() {
        return seats.stream().map(StoredTable.SeatRow::playerId).toList();
    }
}
