package brainyard.river.progress;

import brainyard.progress.Days;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.RiverResult;
import brainyard.river.Source;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** Stars against par, and the daily puzzle's streak. */
public final class Stars {
    public static final int MOST = 3;

    private Stars() {}

    /** Three at par, two within a quarter over it (and at least 2 moves), and one for any other solution or with help. */
    public static int of(RiverResult attempt) {
        if (!attempt.solved() || attempt.helped()) {
            return attempt.solved() ? 1 : 0;
        }
        int over = attempt.moves() - attempt.par();
        return over == 0 ? MOST : over <= Math.max(2, attempt.par() / 4) ? 2 : 1;
    }

    /** The most that the player has earned at each puzzle with a source. */
    public static Map<Source, Integer> earned(History history) {
        Map<Source, Integer> best = new HashMap<>();
        for (PlayedGame<RiverResult> game : history.of(RiverResult.class)) {
            game.result().source().ifPresent(source -> best.merge(source, of(game.result()), Math::max));
        }
        return best;
    }

    /** The days on which the player began that day's puzzle and solved it. Catching up later does not count. */
    public static Days dailyDays(History history, ZoneId zone, Instant now) {
        NavigableSet<LocalDate> solved = new TreeSet<>();
        for (PlayedGame<RiverResult> game : history.of(RiverResult.class)) {
            LocalDate day = game.startedAt().atZone(zone).toLocalDate();
            if (game.result().solved() && game.result().source().equals(Optional.of(Source.daily(day)))) {
                solved.add(day);
            }
        }
        return new Days(solved, now.atZone(zone).toLocalDate());
    }
}
