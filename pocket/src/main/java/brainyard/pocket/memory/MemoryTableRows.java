package brainyard.pocket.memory;

import brainyard.game.Seating;
import brainyard.store.MemberRows;
import brainyard.store.StoredTable.Changes;
import brainyard.store.StoredTable.Entry;
import brainyard.store.StoredTable.Header;
import brainyard.store.StoredTable.SeatRow;
import brainyard.store.TableRows;
import brainyard.store.UnseenRows;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

final class MemoryTableRows implements TableRows {
    private record Sitter(Optional<String> playerId, Set<String> takenFrom) {}

    record Row(long id, Header header, List<Sitter> seats, List<Entry> log, boolean finished, Instant hostSeenAt) {
        private Row withSeats(List<Sitter> others) {
            return new Row(id, header, others, log, finished, hostSeenAt);
        }

        private List<String> playerIds() {
            return seats.stream().map(seat -> seat.playerId.orElse("")).toList();
        }

        private Listed listed() {
            return new Listed(
                    id,
                    header.code(),
                    header.seating(),
                    header.hostPlays(),
                    finished,
                    log.isEmpty() ? header.createdAt() : log.get(log.size() - 1).madeAt(),
                    playerIds());
        }
    }

    private final MemoryTransaction all;
    private final Rows<Long, Row> rows;
    private long latestId;

    MemoryTableRows(MemoryTransaction all, Rows<Long, Row> rows) {
        this.all = all;
        this.rows = rows;
    }

    /** Refuses if it has been deleted. */
    void require(long id) {
        rows.require(id);
    }

    @Override
    public Optional<Long> idOf(String code) {
        return rows.where(row -> row.header.code().equals(code)).map(Row::id).findFirst();
    }

    @Override
    public long add(Header header) {
        latestId++;
        rows.put(latestId, new Row(latestId, header, List.of(), List.of(), false, Instant.EPOCH));
        return latestId;
    }

    @Override
    public Optional<Header> header(long id) {
        return rows.find(id).map(Row::header);
    }

    @Override
    public Optional<Changes> changes(long id, int from) {
        return rows.find(id)
                .map(row -> new Changes(seats(id), row.log.stream().skip(from).toList(), row.hostSeenAt));
    }

    @Override
    public List<SeatRow> seats(long id) {
        List<Sitter> seats = rows.find(id).map(Row::seats).orElse(List.of());
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> seatRow(seat, seats.get(seat)))
                .toList();
    }

    private SeatRow seatRow(int seat, Sitter sitter) {
        return sitter.playerId
                .map(all.players()::get)
                .map(player -> new SeatRow(
                        player.id(),
                        Optional.of(player.name()),
                        player.face(),
                        all.members().devicesOf(player.id()),
                        sitter.takenFrom))
                .orElseGet(() -> new SeatRow("", Optional.empty(), seat, Set.of(), sitter.takenFrom));
    }

    @Override
    public void addSeat(long id, int seat, String playerId, Set<String> takenFrom) {
        all.players().require(playerId);
        Row row = rows.require(id);
        rows.put(
                id,
                row.withSeats(
                        Rows.joined(row.seats, List.of(new Sitter(Optional.of(playerId), Set.copyOf(takenFrom))))));
    }

    @Override
    public void reseat(String playerId, Optional<String> heir) {
        tablesOf(playerId).forEach(row -> {
            heir.ifPresent(all.players()::require);
            rows.put(
                    row.id,
                    row.withSeats(row.seats.stream()
                            .map(seat -> seat.playerId.equals(Optional.of(playerId))
                                    ? new Sitter(heir, seat.takenFrom)
                                    : seat)
                            .toList()));
        });
    }

    @Override
    public int countSeatsOf(String playerId) {
        return tablesOf(playerId)
                .mapToInt(row -> Collections.frequency(row.playerIds(), playerId))
                .sum();
    }

    @Override
    public boolean append(long id, Entry entry) {
        Row row = rows.require(id);
        if (entry.seq() < row.log.size()) {
            return false;
        }
        rows.put(
                id,
                new Row(id, row.header, row.seats, Rows.joined(row.log, List.of(entry)), row.finished, row.hostSeenAt));
        return true;
    }

    @Override
    public void setFinished(long id, Instant time) {
        rows.update(id, row -> new Row(id, row.header, row.seats, row.log, true, row.hostSeenAt));
    }

    @Override
    public void setHostSeen(long id, Instant time) {
        rows.update(id, row -> new Row(id, row.header, row.seats, row.log, row.finished, time));
    }

    @Override
    public void delete(List<Long> ids) {
        for (long id : ids) {
            all.unseen().ofTable(id).forEach(all.unseen()::delete);
            rows.delete(id);
        }
    }

    @Override
    public List<Listed> latestUnfinishedOnDevice(String device, int most) {
        return latest(most, playersOn(device).flatMap(playerId -> unfinishedOfPlayer(playerId).stream()));
    }

    @Override
    public List<Listed> latestUnseenOnDevice(String device, int most) {
        Stream<UnseenRows.Unseen> unseen = Stream.concat(
                all.unseen().ofHost(device).stream(),
                playersOn(device).flatMap(playerId -> all.unseen().ofPlayer(playerId).stream()));
        return latest(most, unseen.map(note -> rows.require(note.tableId()).listed()));
    }

    private Stream<String> playersOn(String device) {
        return all.members().ofDevice(device).stream().map(MemberRows.Membership::playerId);
    }

    private static List<Listed> latest(int most, Stream<Listed> tables) {
        return tables.distinct()
                .sorted(Comparator.comparing(Listed::lastPlayed)
                        .thenComparing(Listed::id)
                        .reversed())
                .limit(most)
                .toList();
    }

    @Override
    public List<Listed> ofPlayer(String playerId) {
        return tablesOf(playerId).map(Row::listed).toList();
    }

    @Override
    public List<Listed> unfinishedOfPlayer(String playerId) {
        return tablesOf(playerId).filter(row -> !row.finished).map(Row::listed).toList();
    }

    private Stream<Row> tablesOf(String playerId) {
        return rows.where(row -> row.playerIds().contains(playerId));
    }

    @Override
    public List<Listed> unfinishedOfHost(String device) {
        return rows.where(row -> !row.finished
                        && row.header.seating() == Seating.SEPARATE
                        && row.header.host().equals(device))
                .map(Row::listed)
                .toList();
    }

    @Override
    public int countUnfinishedOfHost(String device) {
        return unfinishedOfHost(device).size();
    }
}
