package brainyard.table;

import static java.util.stream.Collectors.toUnmodifiableSet;

import brainyard.game.Match;
import brainyard.game.SeatStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who is still at a table with a device each, which decides when its players may move it on without the host.
 *
 * @param takenOverAt when a player last did so
 * @param absent the seats that were being waited for then, and have not moved since
 */
record Attendance(Instant hostSeenAt, Instant takenOverAt, Set<Integer> absent) {
    static final Duration HOST_GONE_AFTER = Duration.ofMinutes(5);
    static final Attendance FULL = new Attendance(Instant.EPOCH, Instant.EPOCH, Set.of());

    /** A host who comes back is in charge again, and nobody is absent. */
    Attendance hostSeen(Instant now) {
        return now.isAfter(hostSeenAt)
                ? new Attendance(now, takenOverAt, now.isBefore(takenOverAt) ? absent : Set.of())
                : this;
    }

    Attendance moved(int seat) {
        return absent.contains(seat)
                ? new Attendance(
                        hostSeenAt,
                        takenOverAt,
                        absent.stream().filter(other -> other != seat).collect(toUnmodifiableSet()))
                : this;
    }

    /** Whoever was still busy is not absent. A replay learns of the host's last visit first, which may have undone this. */
    Attendance takenOver(Match<?, ?> match, int seats, Instant now) {
        Match<?, ?> current = match.at(now);
        Stream<Integer> idle =
                awaited(current, seats).filter(seat -> current.busyUntil(seat).isEmpty());
        return now.isAfter(hostSeenAt)
                ? new Attendance(
                        hostSeenAt, now, Stream.concat(absent.stream(), idle).collect(toUnmodifiableSet()))
                : this;
    }

    /**
     * From then on, any player may move the table on. Nobody has to wait out the same absent players twice.
     *
     * @param match as its last change left it, so that a clock which has run out since still counts
     */
    Instant stalledAt(Match<?, ?> match, int seats, Instant changedAt, Instant now) {
        if (!absent.isEmpty() && awaited(match.at(now), seats).allMatch(absent::contains)) {
            return changedAt;
        }
        Instant lastLife = changedAt.isAfter(hostSeenAt) ? changedAt : hostSeenAt;
        for (int seat = 0; seat < seats; seat++) {
            lastLife = match.busyUntil(seat).filter(lastLife::isBefore).orElse(lastLife);
        }
        return lastLife.plus(HOST_GONE_AFTER);
    }

    private static Stream<Integer> awaited(Match<?, ?> current, int seats) {
        return IntStream.range(0, seats)
                .filter(seat -> current.doing(seat) == SeatStatus.AWAITED)
                .boxed();
    }
}
