package brainyard.store;

import brainyard.game.Seating;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tables, each with its seats and its log. */
public interface TableRows {
    /**
     * A table in a list, which leaves out all that can be large.
     *
     * @param lastPlayed the time of its latest entry, or else of its opening
     * @param playerIds by seat, with an empty id where the player has been deleted
     */
    record Listed(
            long id,
            String code,
            Seating seating,
            boolean hostPlays,
            boolean finished,
            Instant lastPlayed,
            List<String> playerIds) {}

    Optional<Long> idOf(String code);

    /** Returns its id, which is higher than any before it. */
    long add(StoredTable.Header header);

    Optional<StoredTable.Header> header(long id);

    /** With the log from this entry on. Empty if there is no such table. */
    Optional<StoredTable.Changes> changes(long id, int from);

    List<StoredTable.SeatRow> seats(long id);

    void addSeat(long id, int seat, String playerId, Set<String> takenFrom);

    /** Gives every seat of the player to another, or to nobody. */
    void reseat(String playerId, Optional<String> heir);

    int countSeatsOf(String playerId);

    /** False, with nothing written, if the log already has an entry in that place. */
    boolean append(long id, StoredTable.Entry entry);

    void setFinished(long id, Instant time);

    void setHostSeen(long id, Instant time);

    /** At most {@link ResultRows#MOST_KEYS}. Their seats, logs and notes of who has not seen the result go with them. Results stay. */
    void delete(List<Long> ids);

    /** The latest so many unfinished tables at which a player of the device has a seat, in any order. */
    List<Listed> latestUnfinishedOnDevice(String device, int most);

    /** Likewise, of those whose result the device or one of its players has yet to see. */
    List<Listed> latestUnseenOnDevice(String device, int most);

    /** Those at which the player has a seat. */
    List<Listed> ofPlayer(String playerId);

    List<Listed> unfinishedOfPlayer(String playerId);

    /** Those with a device each that this device has opened. */
    List<Listed> unfinishedOfHost(String device);

    int countUnfinishedOfHost(String device);
}
