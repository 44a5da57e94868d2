package brainyard.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Results, by their player and the code of their table. */
public interface ResultRows {
    /** The most codes or tables that one call takes. */
    int MOST_KEYS = 500;

    /** A result in a list, with roughly the {@linkplain StoredResult#size size} that it has. */
    record Line(String code, long playedAtMillis, int size) {}

    record Key(String playerId, String code) {}

    /** How someone did at a table. */
    record Score(long tableId, StoredPlayer player, Optional<Integer> score) {}

    /** In any order. */
    List<Line> lines(String playerId);

    List<Line> linesOfGame(String playerId, String game);

    int count(String playerId);

    /** Those that there are, by code. */
    Map<String, StoredResult> find(String playerId, List<String> codes);

    /** Of everyone else at these tables, in the order of the players' ids. */
    List<Score> otherScores(String playerId, List<Long> tableIds);

    /** The imported results of the device's players whose rivals hold this text, and perhaps a few more. */
    List<Key> withRivalsHolding(String device, String text);

    void put(List<StoredResult> results);

    /** Gives every result of the player to an heir, who must have none of the same codes. */
    void reassign(String playerId, String heir);

    void delete(String playerId, String code);

    void deleteAll(String playerId);
}
