package brainyard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.household.PlayerName;
import brainyard.store.DeckRows.StoredDeck;
import brainyard.store.MemberRows.Membership;
import brainyard.store.StoredTable.Changes;
import brainyard.store.StoredTable.Entry;
import brainyard.store.StoredTable.Header;
import brainyard.store.StoredTable.SeatRow;
import brainyard.store.UnseenRows.Unseen;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link Store} must do. Each test has keys of its own, so all may share one store. */
public abstract class StoreContract {
    private static final Instant NOON = Instant.parse("2027-03-14T12:00:00.123Z");
    private static final LocalDate DAY = LocalDate.parse("2027-03-14");

    private final Store store;
    private final String run = UUID.randomUUID().toString();
    private final String ana = key("ana");
    private final String ben = key("ben");
    private final String cy = key("cy");
    private final String phone = key("phone");
    private final String laptop = key("laptop");

    protected StoreContract(Store store) {
        this.store = store;
    }

    @BeforeEach
    void addPlayers() {
        store.change(
                rows -> Stream.of(cy, ana, ben).forEach(id -> rows.players().put(player(id))));
    }

    @Test
    void aPlayerIsKeptWholeAndReplaced() {
        StoredPlayer changed = new StoredPlayer(
                ana,
                PlayerName.unnamed(2),
                5,
                Optional.of(ZoneId.of("Asia/Kolkata")),
                Optional.of(key("link")),
                "elsewhere");
        check(rows -> {
            assertThat(rows.players().find(ana)).contains(player(ana));
            assertThat(rows.players().find(key("nobody"))).isEmpty();
            assertThat(rows.players().withLink(key("link"))).isEmpty();
        });
        store.change(rows -> rows.players().put(changed));
        check(rows -> {
            assertThat(rows.players().get(ana)).isEqualTo(changed);
            assertThat(rows.players().withLink(key("link"))).contains(changed);
        });
    }

    @Test
    void aliasesAndDrillDaysAreSortedSetsThatLastAsLongAsTheirPlayer() {
        store.change(rows -> {
            Stream.of("b", "a", "b").forEach(alias -> rows.players().putAlias(ana, alias));
            Stream.of(DAY.plusDays(1), DAY, DAY).forEach(day -> rows.players().putDrillDay(ana, day));
            rows.players().put(player(ana).withFace(3));
        });
        check(rows -> {
            assertThat(rows.players().aliases(ana)).containsExactly("a", "b");
            assertThat(rows.players().drillDays(ana)).containsExactly(DAY, DAY.plusDays(1));
            assertThat(rows.players().aliases(ben)).isEmpty();
        });
        store.change(rows -> rows.players().delete(ana));
        check(rows -> {
            assertThat(rows.players().find(ana)).isEmpty();
            assertThat(rows.players().aliases(ana)).isEmpty();
            assertThat(rows.players().drillDays(ana)).isEmpty();
        });
    }

    @Test
    void aDevicesPlayersAreInTheOrderAdded() {
        Membership moved = member(phone, ana, 2).withNameKey("anna").withPicked(OptionalInt.of(0));
        store.change(rows -> Stream.of(member(phone, ana, 0), member(phone, ben, 1), member(laptop, ana, 0), moved)
                .forEach(rows.members()::put));
        check(rows -> {
            assertThat(rows.members().ofDevice(phone)).containsExactly(member(phone, ben, 1), moved);
            assertThat(rows.players().onDevice(phone)).containsExactly(player(ben), player(ana));
            assertThat(rows.members().ofPlayer(ana)).containsExactlyInAnyOrder(moved, member(laptop, ana, 0));
        });
        store.change(rows -> rows.members().delete(phone, ana));
        check(rows -> {
            assertThat(rows.members().devicesOf(ana)).containsExactly(laptop);
            assertThat(rows.members().devicesOf(ben)).containsExactly(phone);
        });
    }

    @Test
    void aNewTableHasOnlyItsHeader() {
        long id = open("A", Seating.SEPARATE);
        check(rows -> {
            assertThat(rows.tables().idOf(key("A"))).contains(id);
            assertThat(rows.tables().header(id)).contains(header("A", Seating.SEPARATE));
            assertThat(rows.tables().changes(id, 0)).contains(new Changes(List.of(), List.of(), Instant.EPOCH));
            assertThat(rows.tables().unfinishedOfHost(phone))
                    .containsExactly(
                            new TableRows.Listed(id, key("A"), Seating.SEPARATE, true, false, NOON, List.of()));
        });
    }

    @Test
    void aLogTakesEachPlaceOnceAndIsReadFromAnyEntry() {
        long id = open("A", Seating.SEPARATE, ana);
        Entry event = new Entry(1, OptionalInt.empty(), "close", NOON.plusSeconds(9));
        store.change(rows -> {
            assertThat(rows.tables().append(id, move(0))).isTrue();
            assertThat(rows.tables().append(id, event)).isTrue();
            assertThat(rows.tables().append(id, move(1))).isFalse();
            rows.tables().setHostSeen(id, NOON);
        });
        check(rows -> {
            assertThat(rows.tables().changes(id, 0))
                    .contains(new Changes(rows.tables().seats(id), List.of(move(0), event), NOON));
            assertThat(rows.tables().changes(id, 1).orElseThrow().log()).containsExactly(event);
            assertThat(rows.tables().changes(id, 2).orElseThrow().log()).isEmpty();
            assertThat(rows.tables().ofPlayer(ana).get(0).lastPlayed()).isEqualTo(event.madeAt());
        });
    }

    @Test
    void aSeatShowsItsPlayerAsTheyAreNow() {
        long id = open("A", Seating.SEPARATE, ben);
        store.change(rows -> {
            rows.tables().addSeat(id, 1, ana, Set.of(phone, laptop));
            rows.members().put(member(phone, ana, 0));
            rows.players().put(player(ana).withName(PlayerName.unnamed(4)).withFace(6));
        });
        check(rows -> assertThat(rows.tables().seats(id))
                .containsExactly(
                        new SeatRow(
                                ben,
                                Optional.of(player(ben).name()),
                                player(ben).face(),
                                Set.of(),
                                Set.of()),
                        new SeatRow(ana, Optional.of(PlayerName.unnamed(4)), 6, Set.of(phone), Set.of(phone, laptop))));
    }

    @Test
    void seatsPassToAnHeirOrToNobody() {
        long id = open("A", Seating.SHARED, ana, ben, cy);
        open("B", Seating.SHARED, ana);
        store.change(rows -> {
            rows.tables().reseat(ana, Optional.of(cy));
            rows.tables().reseat(ben, Optional.empty());
        });
        check(rows -> {
            assertThat(rows.tables().ofPlayer(cy))
                    .extracting(TableRows.Listed::playerIds)
                    .containsExactlyInAnyOrder(List.of(cy, "", cy), List.of(cy));
            assertThat(rows.tables().seats(id).get(1))
                    .isEqualTo(new SeatRow("", Optional.empty(), 1, Set.of(), Set.of()));
            assertThat(rows.tables().countSeatsOf(ana)).isZero();
            assertThat(rows.tables().countSeatsOf(cy)).isEqualTo(3);
        });
    }

    @Test
    void tablesAreListedByPlayerAndByHost() {
        long shared = open("A", Seating.SHARED, ana);
        long over = open("B", Seating.SEPARATE, ana);
        long hosted = open("C", Seating.SEPARATE, ben);
        store.change(rows -> rows.tables().setFinished(over, NOON));
        check(rows -> {
            assertThat(rows.tables().ofPlayer(ana))
                    .extracting(TableRows.Listed::id, TableRows.Listed::finished)
                    .containsExactlyInAnyOrder(tuple(shared, false), tuple(over, true));
            assertThat(rows.tables().unfinishedOfPlayer(ana))
                    .extracting(TableRows.Listed::id)
                    .containsExactly(shared);
            assertThat(rows.tables().unfinishedOfHost(phone))
                    .extracting(TableRows.Listed::id)
                    .containsExactly(hosted);
            assertThat(rows.tables().countUnfinishedOfHost(phone)).isOne();
            assertThat(rows.tables().countUnfinishedOfHost(laptop)).isZero();
        });
    }

    @Test
    void aDevicesLatestUnfinishedTablesAreThoseLastPlayedAndThenLastOpened() {
        long played = open("A", Seating.SHARED, ana, ben);
        long older = open("B", Seating.SHARED, ana);
        long newer = open("C", Seating.SEPARATE, ben);
        long over = open("D", Seating.SHARED, ana);
        open("E", Seating.SHARED, cy);
        store.change(rows -> {
            Stream.of(member(phone, ana, 0), member(phone, ben, 1)).forEach(rows.members()::put);
            Stream.of(move(0), move(1)).forEach(move -> rows.tables().append(played, move));
            rows.tables().setFinished(over, NOON);
        });
        check(rows -> {
            assertThat(rows.tables().latestUnfinishedOnDevice(phone, 9))
                    .extracting(TableRows.Listed::id)
                    .containsExactlyInAnyOrder(played, older, newer);
            assertThat(rows.tables().latestUnfinishedOnDevice(phone, 2))
                    .extracting(TableRows.Listed::id)
                    .containsExactlyInAnyOrder(played, newer);
        });
    }

    @Test
    void aDevicesUnseenTablesAreItsOwnAndItsPlayers() {
        long both = open("A", Seating.SEPARATE);
        long players = open("B", Seating.SEPARATE);
        long hosts = open("C", Seating.SEPARATE);
        long others = open("D", Seating.SEPARATE);
        store.change(rows -> {
            rows.members().put(member(phone, ana, 0));
            Stream.of(
                            Unseen.byPlayer(both, ana),
                            Unseen.byHost(both, phone),
                            Unseen.byPlayer(players, ana),
                            Unseen.byHost(hosts, phone),
                            Unseen.byPlayer(others, ben),
                            Unseen.byHost(others, laptop))
                    .forEach(rows.unseen()::add);
        });
        check(rows -> {
            assertThat(rows.tables().latestUnseenOnDevice(phone, 9))
                    .extracting(TableRows.Listed::id)
                    .containsExactlyInAnyOrder(both, players, hosts);
            assertThat(rows.tables().latestUnseenOnDevice(phone, 1))
                    .extracting(TableRows.Listed::id)
                    .containsExactly(hosts);
        });
    }

    @Test
    void aDeletedTableLeavesOnlyItsResultsAndItsIdIsNotUsedAgain() {
        long id = open("A", Seating.SEPARATE, ana);
        store.change(rows -> {
            rows.tables().append(id, move(0));
            rows.unseen().add(Unseen.byPlayer(id, ana));
            rows.results().put(List.of(played(ana, "A", id)));
            rows.tables().delete(List.of(id));
        });
        check(rows -> {
            assertThat(rows.tables().idOf(key("A"))).isEmpty();
            assertThat(rows.tables().header(id)).isEmpty();
            assertThat(rows.tables().changes(id, 0)).isEmpty();
            assertThat(rows.tables().ofPlayer(ana)).isEmpty();
            assertThat(rows.tables().seats(id)).isEmpty();
            assertThat(rows.unseen().ofPlayer(ana)).isEmpty();
            assertThat(rows.results().count(ana)).isOne();
        });
        assertThat(open("A", Seating.SHARED)).isGreaterThan(id);
    }

    @Test
    void unseenResultsAreFoundByTableAndPlayer() {
        long first = open("A", Seating.SEPARATE);
        long second = open("B", Seating.SEPARATE);
        Unseen player = Unseen.byPlayer(first, ana);
        Unseen host = Unseen.byHost(first, phone);
        Unseen later = Unseen.byPlayer(second, ana);
        store.change(rows -> Stream.of(player, host, later).forEach(rows.unseen()::add));
        check(rows -> {
            assertThat(rows.unseen().ofTable(first)).containsExactlyInAnyOrder(player, host);
            assertThat(rows.unseen().ofPlayer(ana)).containsExactlyInAnyOrder(player, later);
        });
        store.change(rows -> Stream.of(player, host).forEach(rows.unseen()::delete));
        check(rows -> {
            assertThat(rows.unseen().ofTable(first)).isEmpty();
            assertThat(rows.unseen().ofTable(second)).containsExactly(later);
        });
    }

    @Test
    void resultsAreKeptByPlayerAndCode() {
        StoredResult here = played(ana, "A", 1);
        StoredResult brought = imported(ana, "B", "[{\"tag\":\"abc\"}]");
        store.change(rows -> {
            rows.results().put(List.of(imported(ana, "A", "[]"), brought, imported(ben, "B", "[\"xyz\"]")));
            rows.results().put(List.of(here));
            rows.results().put(List.of());
            rows.members().put(member(phone, ana, 0));
        });
        check(rows -> {
            assertThat(rows.results().find(ana, List.of("A", "B", "C"))).isEqualTo(Map.of("A", here, "B", brought));
            assertThat(rows.results().find(ana, List.of())).isEmpty();
            assertThat(rows.results().count(ana)).isEqualTo(2);
            assertThat(rows.results().lines(ana)).containsExactlyInAnyOrder(line(here), line(brought));
            assertThat(rows.results().linesOfGame(ana, "guess")).containsExactly(line(brought));
            assertThat(rows.results().withRivalsHolding(phone, "abc")).containsExactly(new ResultRows.Key(ana, "B"));
            assertThat(rows.results().withRivalsHolding(phone, "xyz")).isEmpty();
        });
    }

    @Test
    void theMostKeysAreTakenAtOnce() {
        List<String> codes = IntStream.range(0, ResultRows.MOST_KEYS)
                .mapToObj(String::valueOf)
                .toList();
        store.change(rows -> rows.results()
                .put(codes.stream().map(code -> imported(ana, code, "[]")).toList()));
        check(rows -> assertThat(rows.results().find(ana, codes)).containsOnlyKeys(codes));
    }

    @Test
    void otherScoresAreInTheOrderOfThePlayersIds() {
        long id = open("A", Seating.SHARED);
        long other = open("B", Seating.SHARED);
        store.change(rows -> rows.results()
                .put(List.of(
                        played(cy, "A", id),
                        played(ben, "A", id),
                        played(ana, "A", id),
                        played(ana, "B", other),
                        imported(cy, "B", "[]"))));
        check(rows -> {
            assertThat(rows.results().otherScores(ben, List.of(id)))
                    .containsExactly(
                            new ResultRows.Score(id, player(ana), Optional.of(7)),
                            new ResultRows.Score(id, player(cy), Optional.of(7)));
            assertThat(rows.results().otherScores(ben, List.of())).isEmpty();
        });
    }

    @Test
    void resultsAreReassignedAndDeleted() {
        store.change(rows -> {
            rows.results()
                    .put(List.of(played(ana, "A", 1), played(ana, "B", 2), played(ben, "C", 3), played(cy, "A", 1)));
            rows.results().reassign(ana, ben);
            rows.results().delete(ben, "B");
            rows.results().deleteAll(cy);
        });
        check(rows -> {
            assertThat(rows.results().find(ben, List.of("A", "B", "C")).values())
                    .containsExactlyInAnyOrder(played(ben, "A", 1), played(ben, "C", 3));
            assertThat(rows.results().count(ana)).isZero();
            assertThat(rows.results().count(cy)).isZero();
        });
    }

    @Test
    void decksAreInTheOrderAdded() {
        StoredDeck changed = deck("x", ana, 4).withState("changed");
        store.change(rows -> {
            Stream.of(deck("x", ben, 0), deck("y", ana, 1), changed, deck("z", ben, 7))
                    .forEach(rows.decks()::put);
            Stream.of(member(phone, ana, 1), member(phone, ben, 0)).forEach(rows.members()::put);
        });
        check(rows -> {
            assertThat(rows.decks().get(key("x"))).isEqualTo(changed);
            assertThat(rows.decks().withOrigin(ana, "x")).contains(changed);
            assertThat(rows.decks().withOrigin(ben, "x")).isEmpty();
            assertThat(rows.decks().ofPlayer(ana))
                    .containsExactly(new DeckRows.Listed(key("y"), "y"), new DeckRows.Listed(key("x"), "x"));
            assertThat(rows.decks().onDevice(phone)).containsExactly(key("z"), key("y"), key("x"));
            assertThat(rows.decks().nextPlace(ana)).isEqualTo(5);
            assertThat(rows.decks().nextPlace(cy)).isZero();
        });
    }

    @Test
    void answersAreReplacedFromAPlaceAndLastAsLongAsTheirDeck() {
        String id = key("x");
        store.change(rows -> {
            rows.decks().put(deck("x", ana, 0));
            rows.decks().putAnswers(id, 0, List.of("d", "c", "b", "a"));
            rows.decks().putAnswers(id, 2, List.of("e"));
            rows.decks().put(deck("x", ana, 0).withState("changed"));
        });
        check(rows -> {
            assertThat(rows.decks().countAnswers(id)).isEqualTo(3);
            assertThat(rows.decks().answers(id, 0, 9)).containsExactly("d", "c", "e");
            assertThat(rows.decks().answers(id, 1, 2)).containsExactly("c");
        });
        store.change(rows -> rows.decks().delete(id));
        check(rows -> {
            assertThat(rows.decks().find(id)).isEmpty();
            assertThat(rows.decks().countAnswers(id)).isZero();
        });
    }

    @Test
    void aDailyPuzzleIsKeptByItsDay() {
        store.change(rows -> rows.dailies().add(DAY, "{}"));
        check(rows -> {
            assertThat(rows.dailies().find(DAY)).contains("{}");
            assertThat(rows.dailies().find(DAY.plusDays(1))).isEmpty();
        });
    }

    @Test
    void aChangeSeesItsOwnWritesAndLeavesNothingIfItThrows() {
        long id = open("A", Seating.SHARED, ana);
        store.change(rows -> {
            rows.tables().append(id, move(0));
            rows.unseen().add(Unseen.byPlayer(id, ana));
            rows.members().put(member(phone, ana, 0));
            rows.results().put(List.of(played(ana, "A", id)));
            rows.decks().put(deck("x", ana, 0));
            rows.decks().putAnswers(key("x"), 0, List.of("a"));
        });
        Function<Transaction, List<?>> everything = rows -> List.of(
                rows.players().onDevice(phone),
                rows.players().find(cy),
                rows.players().aliases(ana),
                rows.tables().changes(id, 0),
                rows.tables().idOf(key("B")),
                rows.unseen().ofTable(id),
                rows.results().lines(ana),
                rows.results().lines(ben),
                rows.decks().answers(key("x"), 0, 9),
                rows.dailies().find(DAY.minusDays(1)));
        List<?> before = store.read(everything);
        RuntimeException failure = new IllegalStateException();

        assertThatThrownBy(() -> store.change(rows -> {
                    rows.players().put(player(ana).withFace(3));
                    rows.players().put(player(ana).withFace(4));
                    rows.players().putAlias(ana, "a");
                    rows.players().delete(cy);
                    rows.members().put(member(phone, ben, 1));
                    rows.tables().append(id, move(1));
                    rows.tables().delete(List.of(id));
                    rows.tables().add(header("B", Seating.SHARED));
                    rows.results().reassign(ana, ben);
                    rows.decks().putAnswers(key("x"), 0, List.of("b"));
                    rows.dailies().add(DAY.minusDays(1), "{}");
                    assertThat(everything.apply(rows))
                            .zipSatisfy(before, (now, then) -> assertThat(now).isNotEqualTo(then));
                    throw failure;
                }))
                .isSameAs(failure);

        assertThat(store.read(everything)).isEqualTo(before);
    }

    @Test
    void whatRefersToADeletedRowIsOvertaken() {
        long kept = open("A", Seating.SEPARATE, ben);
        long gone = open("B", Seating.SEPARATE);
        store.change(rows -> {
            rows.results().put(List.of(played(ben, "A", kept)));
            rows.players().delete(ana);
            rows.tables().delete(List.of(gone));
        });

        assertOvertaken(rows -> rows.players().get(ana));
        assertOvertaken(rows -> rows.players().putAlias(ana, "a"));
        assertOvertaken(rows -> rows.players().putDrillDay(ana, DAY));
        assertOvertaken(rows -> rows.members().put(member(phone, ana, 0)));
        assertOvertaken(rows -> rows.tables().addSeat(kept, 1, ana, Set.of()));
        assertOvertaken(rows -> rows.tables().addSeat(gone, 0, ben, Set.of()));
        assertOvertaken(rows -> rows.tables().reseat(ben, Optional.of(ana)));
        assertOvertaken(rows -> rows.tables().append(gone, move(0)));
        assertOvertaken(rows -> rows.unseen().add(Unseen.byPlayer(kept, ana)));
        assertOvertaken(rows -> rows.unseen().add(Unseen.byHost(gone, phone)));
        assertOvertaken(rows -> rows.results().put(List.of(played(ana, "A", kept))));
        assertOvertaken(rows -> rows.results().put(List.of(played(cy, "A", kept), played(ana, "A", kept))));
        assertOvertaken(rows -> rows.results().reassign(ben, ana));
        assertOvertaken(rows -> rows.decks().put(deck("x", ana, 0)));
        assertOvertaken(rows -> rows.decks().get(key("x")));
        assertOvertaken(rows -> rows.decks().putAnswers(key("x"), 0, List.of("a")));
        check(rows -> assertThat(rows.results().count(cy)).isZero());
    }

    private void assertOvertaken(Consumer<Transaction> change) {
        assertThatThrownBy(() -> store.change(change))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.OVERTAKEN));
    }

    private void check(Consumer<Transaction> assertions) {
        store.read(rows -> {
            assertions.accept(rows);
            return true;
        });
    }

    private String key(String name) {
        return name + "-" + run;
    }

    private long open(String code, Seating seating, String... seated) {
        return store.write(rows -> {
            long id = rows.tables().add(header(code, seating));
            IntStream.range(0, seated.length).forEach(seat -> rows.tables().addSeat(id, seat, seated[seat], Set.of()));
            return id;
        });
    }

    private Header header(String code, Seating seating) {
        return new Header(key(code), "river", 3, "{}", seating, 4, phone, true, NOON);
    }

    private StoredDeck deck(String origin, String playerId, int added) {
        return new StoredDeck(key(origin), playerId, origin, added, "{}");
    }

    private static StoredPlayer player(String id) {
        return new StoredPlayer(id, PlayerName.typed("Zoë 🦊"), 2, Optional.empty(), Optional.empty(), id);
    }

    private static Membership member(String device, String playerId, int added) {
        return new Membership(device, playerId, playerId, added, OptionalInt.empty());
    }

    private static Entry move(int seq) {
        return new Entry(seq, OptionalInt.of(0), "move " + seq, NOON.plusSeconds(seq));
    }

    private static StoredResult played(String playerId, String code, long table) {
        return new StoredResult(
                playerId,
                code,
                "river",
                NOON,
                NOON.plusSeconds(60),
                OptionalInt.of(7),
                "{}",
                OptionalLong.of(table),
                Optional.empty());
    }

    private static StoredResult imported(String playerId, String code, String rivals) {
        return new StoredResult(
                playerId,
                code,
                "guess",
                NOON,
                NOON,
                OptionalInt.empty(),
                "[1]",
                OptionalLong.empty(),
                Optional.of(rivals));
    }

    private static ResultRows.Line line(StoredResult result) {
        return new ResultRows.Line(result.code(), result.playedAt().toEpochMilli(), result.size());
    }
}
