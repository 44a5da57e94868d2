package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.game.SeatStatus;
import brainyard.game.Seats;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.store.StoredResult;
import brainyard.store.StoredTable;
import brainyard.store.UnseenRows;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match and its seats, at one point in its log. Immutable.
 *
 * @param length how many entries the log has
 */
public record Table<M, V>(
        Identity<M, V> identity,
        List<Seat> seats,
        Match<M, V> match,
        int length,
        Instant changedAt,
        Attendance attendance,
        Optional<Code> rematch) {
    /** Attempts may be days apart, so a shorter silence says nothing. */
    static final Duration ABANDONED_AFTER = Duration.ofDays(3);

    /** A host who is watching is noted only once the players are this near to taking over, so a lively table costs no write. */
    private static final Duration NOTE_HOST_WITHIN = Attendance.HOST_GONE_AFTER.minusMinutes(1);

    /** Enough for the longest puzzle with a hint before every crossing, and a thousand moves to spare. */
    private static final int MOST_MOVES_OF_A_SEAT = 3000;

    private static final int BYTES_A_SEAT = 1200;
    private static final int BYTES_AN_ENTRY = 100;
    private static final int BYTES_A_CHARACTER_OF_SETUP = 4;

    /** What never changes about a table. */
    record Identity<M, V>(long id, Code code, Game<?, ?, M, V> game, SeatingPlan seatingPlan, int setupLength) {}

    /**
     * Something that the rules accept: what to store, and the table once it is stored.
     *
     * @param storedBytes roughly what it adds to the database
     */
    record Step<M, V>(StoredTable.Entry entry, List<StoredResult> results, Table<M, V> next, int storedBytes) {}

    /** The table before the first entry of its log. */
    static <M, V> Table<M, V> opened(
            Game<?, ?, M, V> game, StoredTable stored, List<StoredTable.SeatRow> holders, Match<M, V> start) {
        StoredTable.Header header = stored.header();
        SeatingPlan seatingPlan =
                new SeatingPlan(header.seating(), header.capacity(), header.host(), header.hostPlays());
        List<Seat> seats = new ArrayList<>();
        holders.forEach(holder -> seats.add(Seat.taken(holder, seats, header.createdAt())));
        Identity<M, V> identity = new Identity<>(
                stored.id(),
                new Code(header.code()),
                game,
                seatingPlan,
                header.setup().length());
        return new Table<>(
                        identity, List.copyOf(seats), start, 0, header.createdAt(), Attendance.FULL, Optional.empty())
                .closedIfFull();
    }

    long id() {
        return identity.id();
    }

    public Code code() {
        return identity.code();
    }

    SeatingPlan seatingPlan() {
        return identity.seatingPlan();
    }

    /** Empty if the request repeats the seat's latest move, which then needs nothing more. */
    Optional<Step<M, V>> step(Device device, MoveRequest request, Instant now) {
        Refusal.require(!seats.isEmpty(), ErrorText.nobodySeated());
        Refusal.requireRange(FieldText.seat(), request.seat(), 0, seats.size() - 1);
        Seat seat = seats.get(request.seat());
        if (!seatsOf(device).contains(request.seat())) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.seatElsewhere());
        }
        M move = Json.read(request.move(), identity.game().moveType(), "move");
        if (request.n() == seat.n() - 1 && move.equals(seat.latestMove())) {
            return Optional.empty();
        }
        if (request.n() != seat.n()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT, ErrorText.staleMove(String.valueOf(seat.n()), String.valueOf(request.n())));
        }
        if (seat.n() >= MOST_MOVES_OF_A_SEAT && !move.equals(identity.game().resignation())) {
            throw new Refusal(Refusal.Kind.FULL, ErrorText.tooManyMoves(MOST_MOVES_OF_A_SEAT));
        }
        return Optional.of(stepTo(after(request.seat(), move, now), OptionalInt.of(request.seat()), move));
    }

    /** For any event but a join. Whether the asker may cause it is for {@link TablePermissions} to say. */
    Step<M, V> step(TableEvent event, Instant now) {
        return stepTo(after(event, List.of(), now), OptionalInt.empty(), event);
    }

    private Step<M, V> stepTo(Table<M, V> next, OptionalInt seat, Object logged) {
        StoredTable.Entry entry = new StoredTable.Entry(length, seat, Json.write(logged), next.changedAt);
        List<StoredResult> changed = new ArrayList<>();
        int storedBytes = BYTES_AN_ENTRY + entry.move().length();
        for (int each = 0; each < seats.size(); each++) {
            Optional<Result> result = next.match.result(each);
            if (result.isPresent() && seats.get(each).hasPlayer()) {
                Optional<Result> earlier = match.result(each);
                if (!result.equals(earlier)) {
                    StoredResult stored = next.stored(each, result.get());
                    changed.add(stored);
                    // Between its first form and its last, a result grows by less than the entries are counted for.
                    storedBytes += earlier.isEmpty() || next.match.finished()
                            ? stored.detail().length()
                            : 0;
                }
            }
        }
        return new Step<>(entry, changed, next, storedBytes);
    }

    private StoredResult stored(int seat, Result result) {
        Seat player = seats.get(seat);
        return new StoredResult(
                playerAt(seat),
                code().text(),
                identity.game().id(),
                player.firstMovedAt(),
                player.lastMovedAt(),
                result.finalScore(),
                Json.write(result),
                OptionalLong.of(id()),
                Optional.empty());
    }

    Table<M, V> after(int seat, M move, Instant now) {
        Attendance present = attendance.moved(seat);
        return next(
                Seats.with(seats, seat, seats.get(seat).after(move, now)),
                match.play(seat, move, now).orRefuse(),
                seat == 0 && seatingPlan().hostPlays() ? present.hostSeen(now) : present,
                now);
    }

    /** @param holders everyone who ever takes a seat, in order, from whom a joiner is taken */
    Table<M, V> after(TableEvent event, List<StoredTable.SeatRow> holders, Instant now) {
        if (event instanceof TableEvent.Rematch onward) {
            return new Table<>(
                    identity, seats, match, length + 1, now, attendance, Optional.of(new Code(onward.code())));
        }
        if (event instanceof TableEvent.Takeover takeover) {
            Match<M, V> advanced =
                    match.handle(new TableEvent.Advance(takeover.step()), now).orRefuse();
            return next(seats, advanced, attendance.takenOver(match, seats.size(), now), now);
        }
        boolean byHost = event instanceof TableEvent.Advance || event instanceof TableEvent.Close;
        return next(
                        seatsAfter(event, holders, now),
                        match.handle(event, now).orRefuse(),
                        byHost ? attendance.hostSeen(now) : attendance,
                        now)
                .closedIfFull();
    }

    private List<Seat> seatsAfter(TableEvent event, List<StoredTable.SeatRow> holders, Instant now) {
        if (event instanceof TableEvent.Join) {
            return Seats.plus(seats, Seat.taken(holders.get(seats.size()), seats, now));
        }
        if (event instanceof TableEvent.Drop drop) {
            return Seats.with(seats, drop.seat(), seats.get(drop.seat()).meeting(SeatStatus.DROPPED));
        }
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> event instanceof TableEvent.End && match.doing(seat) != SeatStatus.DONE
                        ? seats.get(seat).meeting(SeatStatus.CUT_OFF)
                        : seats.get(seat))
                .toList();
    }

    private Table<M, V> next(List<Seat> nextSeats, Match<M, V> nextMatch, Attendance nextAttendance, Instant now) {
        return new Table<>(identity, nextSeats, nextMatch, length + 1, now, nextAttendance, rematch);
    }

    private Table<M, V> closedIfFull() {
        return match.open() && seats.size() == seatingPlan().capacity()
                ? new Table<>(
                        identity,
                        seats,
                        match.handle(new TableEvent.Close(), changedAt).orRefuse(),
                        length,
                        changedAt,
                        attendance,
                        rematch)
                : this;
    }

    /** With its players' names, faces and devices as they are now. There may be rows for seats that are yet to be taken. */
    Table<M, V> heldBy(List<StoredTable.SeatRow> holders) {
        List<Seat> held = new ArrayList<>();
        seats.forEach(seat -> held.add(seat.heldBy(holders.get(held.size()), held)));
        return new Table<>(identity, List.copyOf(held), match, length, changedAt, attendance, rematch);
    }

    Table<M, V> hostSeen(Instant now) {
        return new Table<>(identity, seats, match, length, changedAt, attendance.hostSeen(now), rematch);
    }

    List<StoredTable.SeatRow> holders() {
        return seats.stream().map(Seat::holder).toList();
    }

    String playerAt(int seat) {
        return seats.get(seat).holder().playerId();
    }

    /** The seats of this player. */
    IntStream seatsOf(String playerId) {
        return IntStream.range(0, seats.size()).filter(seat -> playerAt(seat).equals(playerId));
    }

    /** With a device each, a device keeps to the seat that it first took, whichever players it gains or loses later. */
    Set<Integer> seatsOf(Device device) {
        Set<Integer> own = new HashSet<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            boolean belongs = seats.get(seat).belongsTo(device);
            if (seatingPlan().separate() && seats.get(seat).takenFrom(device)) {
                return belongs ? Set.of(seat) : Set.of();
            }
            if (belongs && (own.isEmpty() || !seatingPlan().separate())) {
                own.add(seat);
            }
        }
        return own;
    }

    /** A host who plays is the host on whichever devices have their player. */
    boolean hostedBy(Device device) {
        boolean hostSeated = seatingPlan().hostPlays() && seats.get(0).hasPlayer();
        return hostSeated
                ? seats.get(0).belongsTo(device)
                : seatingPlan().host().equals(device.id());
    }

    /** Whether the device has sat here, even if its player has gone since. */
    boolean hadSeat(Device device) {
        return seats.stream().anyMatch(seat -> seat.takenFrom(device));
    }

    /** Those who will have to be told how it ended, if this device is the one that finishes it. */
    List<UnseenRows.Unseen> elsewhereThan(Device device) {
        Stream<UnseenRows.Unseen> players = seats.stream()
                .filter(seat -> seat.hasPlayer() && !seat.belongsTo(device))
                .map(seat -> UnseenRows.Unseen.byPlayer(id(), seat.holder().playerId()));
        boolean hostElsewhere =
                seatingPlan().separate() && !seatingPlan().hostPlays() && !seats.isEmpty() && !hostedBy(device);
        return Stream.concat(
                        players,
                        hostElsewhere
                                ? Stream.of(UnseenRows.Unseen.byHost(
                                        id(), seatingPlan().host()))
                                : Stream.empty())
                .toList();
    }

    /** Whether this is the host's device, and the players will soon take over unless it is noted as watching. */
    public boolean needsSignOfLife(Device device, Instant now) {
        return seatingPlan().separate()
                && !match.finished()
                && hostedBy(device)
                && stalledAt(now).isBefore(now.plus(NOTE_HOST_WITHIN));
    }

    /** Roughly what it takes to keep in memory. */
    public int bytes() {
        return BYTES_A_SEAT * (1 + seats.size())
                + BYTES_AN_ENTRY * length
                + BYTES_A_CHARACTER_OF_SETUP * identity.setupLength()
                + match.workingBytes();
    }

    /** From then on, any player may end the game. */
    Instant abandonedAt() {
        return changedAt.plus(ABANDONED_AFTER);
    }

    /** From then on, any player may move the table on. */
    Instant stalledAt(Instant now) {
        return attendance.stalledAt(match, seats.size(), changedAt, now);
    }

    /** Leaves out the match, which holds secrets. */
    @Override
    public String toString() {
        return "Table " + code();
    }
}
