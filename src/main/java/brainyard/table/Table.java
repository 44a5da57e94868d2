package brainyard.table;

import static java.util.stream.Collectors.toUnmodifiableSet;

import brainyard.game.Doing;
import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.game.Seats;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.store.StoredResult;
import brainyard.store.StoredTable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match and its seats, at one point in its log. Immutable.
 *
 * @param length how many entries the log has
 * @param absent the seats that have let the table stall, and have not moved since
 */
record Table<M, V>(
        Identity<M, V> identity,
        List<Seat> seats,
        Match<M, V> match,
        int length,
        Instant changedAt,
        Set<Integer> absent,
        Optional<Code> rematch) {
    static final Duration STALLED_AFTER = Duration.ofMinutes(5);
    /** Attempts may be days apart, so a shorter silence says nothing. */
    static final Duration ABANDONED_AFTER = Duration.ofDays(3);

    private static final int BYTES_A_SEAT = 1200;
    private static final int BYTES_AN_ENTRY = 100;

    /** What never changes about a table. */
    record Identity<M, V>(long id, Code code, Game<?, ?, M, V> game, Venue venue) {}

    /** Something that the rules accept: what to store, and the table once it is stored. */
    record Step<M, V>(StoredTable.Entry entry, List<StoredResult> results, Table<M, V> next) {}

    /** The table before the first entry of its log. */
    static <M, V> Table<M, V> opened(
            Game<?, ?, M, V> game, StoredTable stored, List<StoredTable.SeatRow> holders, Match<M, V> start) {
        StoredTable.Header header = stored.header();
        Venue venue = new Venue(header.seating(), header.capacity(), header.host(), header.hostPlays());
        List<Seat> seats = new ArrayList<>();
        holders.forEach(holder -> seats.add(Seat.taken(holder, seats, header.createdAt())));
        Identity<M, V> identity = new Identity<>(stored.id(), new Code(header.code()), game, venue);
        return new Table<>(identity, List.copyOf(seats), start, 0, header.createdAt(), Set.of(), Optional.empty())
                .closedIfFull();
    }

    Code code() {
        return identity.code();
    }

    Venue venue() {
        return identity.venue();
    }

    /** Empty if the request repeats the seat's latest move, which then needs nothing more. */
    Optional<Step<M, V>> step(Device device, MoveRequest request, Instant now) {
        Refusal.require(!seats.isEmpty(), "Nobody has a seat at this table yet.");
        Refusal.requireRange("The seat", request.seat(), 0, seats.size() - 1);
        Seat seat = seats.get(request.seat());
        if (!seatsOf(device).contains(request.seat())) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, "That seat belongs to another device.");
        }
        M move = Json.read(request.move(), identity.game().moveType(), "move");
        if (request.n() == seat.n() - 1 && move.equals(seat.latestMove())) {
            return Optional.empty();
        }
        if (request.n() != seat.n()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "The game has moved on: n is %d for this seat, not %d.".formatted(seat.n(), request.n()));
        }
        return Optional.of(stepTo(after(request.seat(), move, now), OptionalInt.of(request.seat()), move));
    }

    /** For any event but a join. Whether the asker may cause it is for {@link Etiquette} to say. */
    Step<M, V> step(TableEvent event, Instant now) {
        return stepTo(after(event, List.of(), now), OptionalInt.empty(), event);
    }

    private Step<M, V> stepTo(Table<M, V> next, OptionalInt seat, Object logged) {
        List<StoredResult> changed = new ArrayList<>();
        for (int each = 0; each < seats.size(); each++) {
            Optional<Result> result = next.match.result(each);
            if (result.isPresent() && seats.get(each).hasPlayer() && !result.equals(match.result(each))) {
                changed.add(next.stored(each, result.get()));
            }
        }
        return new Step<>(new StoredTable.Entry(length, seat, Json.write(logged), next.changedAt), changed, next);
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
                Json.write(result));
    }

    Table<M, V> after(int seat, M move, Instant now) {
        return next(
                Seats.with(seats, seat, seats.get(seat).after(move, now)),
                match.play(seat, move, now).orRefuse(),
                absent.contains(seat) ? absentWithout(seat) : absent,
                now);
    }

    /** @param holders everyone who ever takes a seat, in order, from whom a joiner is taken */
    Table<M, V> after(TableEvent event, List<StoredTable.SeatRow> holders, Instant now) {
        if (event instanceof TableEvent.Rematch onward) {
            return new Table<>(identity, seats, match, length + 1, now, absent, Optional.of(new Code(onward.code())));
        }
        List<Seat> changed = seats;
        if (event instanceof TableEvent.Join) {
            changed = Seats.plus(seats, Seat.taken(holders.get(seats.size()), seats, now));
        } else if (event instanceof TableEvent.Drop drop) {
            changed = Seats.with(seats, drop.seat(), seats.get(drop.seat()).meeting(Doing.DROPPED));
        } else if (event instanceof TableEvent.End) {
            changed = IntStream.range(0, seats.size())
                    .mapToObj(seat -> match.doing(seat) == Doing.DONE
                            ? seats.get(seat)
                            : seats.get(seat).meeting(Doing.CUT_OFF))
                    .toList();
        }
        boolean unblocked = event instanceof TableEvent.Advance && stalled(now);
        return next(changed, match.handle(event, now).orRefuse(), unblocked ? absentWithAwaited(now) : absent, now)
                .closedIfFull();
    }

    private Set<Integer> absentWithAwaited(Instant now) {
        return Stream.concat(absent.stream(), awaited(match.at(now))).collect(toUnmodifiableSet());
    }

    private Set<Integer> absentWithout(int returned) {
        return absent.stream().filter(seat -> seat != returned).collect(toUnmodifiableSet());
    }

    private Table<M, V> next(List<Seat> nextSeats, Match<M, V> nextMatch, Set<Integer> nextAbsent, Instant now) {
        return new Table<>(identity, nextSeats, nextMatch, length + 1, now, nextAbsent, rematch);
    }

    private Table<M, V> closedIfFull() {
        return match.open() && seats.size() == venue().capacity()
                ? new Table<>(
                        identity,
                        seats,
                        match.handle(new TableEvent.Close(), changedAt).orRefuse(),
                        length,
                        changedAt,
                        absent,
                        rematch)
                : this;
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
            if (venue().separate() && seats.get(seat).takenFrom(device)) {
                return belongs ? Set.of(seat) : Set.of();
            }
            if (belongs && (own.isEmpty() || !venue().separate())) {
                own.add(seat);
            }
        }
        return own;
    }

    boolean hostedBy(Device device) {
        return venue().host().equals(device.id())
                || (venue().hostPlays() && seats.get(0).belongsTo(device));
    }

    /** Roughly what it takes to keep in memory. */
    int bytes() {
        return BYTES_A_SEAT * (1 + seats.size()) + BYTES_AN_ENTRY * length + match.workingBytes();
    }

    /** From then on, any player may end the game. */
    Instant abandonedAt() {
        return changedAt.plus(ABANDONED_AFTER);
    }

    /** Whether any player may move the table on. */
    boolean stalled(Instant now) {
        return !now.isBefore(stalledAt(match.at(now)));
    }

    /** Nobody has to wait out the same absent players twice. */
    private Instant stalledAt(Match<M, V> current) {
        return !absent.isEmpty() && awaited(current).allMatch(absent::contains)
                ? changedAt
                : changedAt.plus(STALLED_AFTER);
    }

    private Stream<Integer> awaited(Match<M, V> current) {
        return IntStream.range(0, seats.size())
                .filter(seat -> current.doing(seat) == Doing.AWAITED)
                .boxed();
    }

    TableView<V> view(Device device, Instant now) {
        Match<M, V> current = match.at(now);
        Set<Integer> own = seatsOf(device);
        return view(device, own, current, current.view(own));
    }

    TableView<V> reply(Device device, int mover) {
        Set<Integer> own = seatsOf(device);
        return view(device, own, match, match.reply(own, mover));
    }

    private TableView<V> view(Device device, Set<Integer> own, Match<M, V> current, V state) {
        boolean separate = venue().separate();
        List<TableView.SeatView> seen = new ArrayList<>();
        BitSet faces = new BitSet();
        for (Seat seat : seats) {
            seen.add(new TableView.SeatView(
                    seat.name(),
                    separate
                            ? takeFace(seat.holder().face(), faces)
                            : seat.holder().face(),
                    own.contains(seen.size()),
                    seat.n(),
                    separate
                            ? Optional.of(Objects.requireNonNullElse(seat.fate(), current.doing(seen.size())))
                            : Optional.empty()));
        }
        return new TableView<>(
                code(),
                identity.game().id(),
                venue().seating(),
                current.open(),
                current.finished(),
                current.winners(),
                List.copyOf(seen),
                length,
                separate
                        ? Optional.of(new TableView.Hosting(
                                hostedBy(device), venue().capacity(), stalledAt(current), abandonedAt(), rematch))
                        : Optional.empty(),
                state);
    }

    /** On devices of their own nearly everyone has the first face, so those who come later are lent a free one. */
    private static int takeFace(int own, BitSet taken) {
        int face = taken.get(own) ? taken.nextClearBit(0) : own;
        taken.set(face);
        return face;
    }

    /** Leaves out the match, which holds secrets. */
    @Override
    public String toString() {
        return "Table " + code();
    }
}
