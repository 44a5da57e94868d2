package brainyard.web.game;

import brainyard.game.SeatStatus;
import brainyard.game.TableEvent;
import brainyard.household.Household;
import brainyard.json.Json;
import brainyard.progress.History;
import brainyard.table.Code;
import brainyard.table.MoveRequest;
import brainyard.table.TableView;
import brainyard.text.Message;
import brainyard.text.TableText;
import brainyard.web.shell.PlayerPaths;
import brainyard.web.shell.SharedLink;
import gg.jte.html.HtmlContent;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a table's templates are given.
 *
 * @param history a lone player's own at this game, once the table is finished; otherwise empty
 * @param site where others can reach this server
 * @param household the device's players, for the form that joins and for an ending on a shared device; otherwise none
 */
public record TablePage<V>(
        GamePages<V, ?> game,
        TableView<V> table,
        History history,
        Instant now,
        ZoneId zone,
        SharedLink site,
        Household household) {
    /** How many players can be taken in at a glance. */
    public static final int FEW = 6;

    /** For a table of this game. */
    public static <V> TablePage<V> of(
            GamePages<V, ?> game,
            TableView<?> table,
            History history,
            Instant now,
            ZoneId zone,
            SharedLink site,
            Household household) {
        return new TablePage<>(game, table.as(game.viewType()), history, now, zone, site, household);
    }

    public HtmlContent screen() {
        return game.screen(this);
    }

    public HtmlContent props() {
        return game.props(this);
    }

    /** The body of the request that makes this move for this seat, as the page now stands. */
    public String request(int seat, Object move) {
        return Json.write(new MoveRequest(seat, table.seats().get(seat).n(), Json.tree(move)));
    }

    public String request(TableEvent event) {
        return Json.write(event);
    }

    public int moment() {
        return table.version();
    }

    public String address() {
        return address(table.code());
    }

    public static String address(Code code) {
        return "/t/" + code;
    }

    public static String events(Code code) {
        return address(code) + "/news";
    }

    /** Where "My progress" leads: to whoever sat here, who need not be the one who is picked by now. */
    public String progress() {
        return table.ownPlayers().stream().findFirst().map(PlayerPaths::of).orElse("/progress");
    }

    /** "Ana wins!", "It's a tie!", and of a crowd, "6 players share first place!" */
    public Message announcement() {
        List<Integer> winners = table.winners();
        if (winners.size() == 1) {
            return TableText.resultWinner(table.name(winners.get(0)));
        }
        if (winners.isEmpty() && cutShort()) {
            return TableText.resultNoWinner();
        }
        return crowded() && !winners.isEmpty() ? TableText.resultShared(winners.size()) : TableText.resultTie();
    }

    /** Whether someone on another device can change what this page shows, if only by starting a rematch. */
    public boolean othersCanMove() {
        return table.separate()
                ? rematch().isEmpty()
                : !table.finished() && !table.seats().stream().allMatch(TableView.SeatView::mine);
    }

    /** The seats that this device can move. */
    public List<Integer> ownSeats() {
        return IntStream.range(0, table.seats().size())
                .filter(table::mine)
                .boxed()
                .toList();
    }

    public Optional<Code> rematch() {
        return table.hosting().flatMap(TableView.Hosting::rematch);
    }

    /** Whether this is a table for more than two, which only its host can take on to a rematch. */
    public boolean group() {
        return table.hosting().filter(hosting -> hosting.capacity() > 2).isPresent();
    }

    /** Whether this device's player is the only one so far, so that nobody else waits or is awaited. */
    public boolean onlyPlayer() {
        return table.seats().size() == 1 && table.seated();
    }

    /** Whether nobody has joined, or all who did have gone again. */
    public boolean deserted() {
        return table.seats().stream().allMatch(seat -> seat.is(SeatStatus.DROPPED));
    }

    /** Whether there are too many players to show each one's doings in full. */
    public boolean crowded() {
        return table.seats().size() > FEW;
    }

    /** "You came 12th of 30.", for a player who would otherwise have to search a long list. */
    public Optional<Message> placing(List<Standing> standings) {
        if (!crowded()) {
            return Optional.empty();
        }
        for (Standing standing : standings) {
            if (table.mine(standing.seat()) && standing.place().isPresent()) {
                int place = standing.place().getAsInt();
                return Optional.of(
                        table.finished()
                                ? TableText.resultPlace(place, standings.size())
                                : TableText.resultPlaceSoFar(place, standings.size()));
            }
        }
        return Optional.empty();
    }

    public boolean mayRematch() {
        return rematch().isEmpty() && (table.hosted() || (table.seated() && !group()));
    }

    public boolean mayEnd() {
        return table.hosting()
                .filter(hosting -> hosting.host() || !now.isBefore(hosting.abandonedAt()))
                .isPresent();
    }

    /** Why the game is over, if someone did not get to finish it. */
    public Optional<Message> interruption() {
        if (table.dropped()) {
            return Optional.of(TableText.resultDropped());
        }
        boolean own = table.seats().stream().anyMatch(seat -> seat.mine() && seat.is(SeatStatus.CUT_OFF));
        return cutShort()
                ? Optional.of(own ? TableText.resultYouCutOff() : TableText.resultOthersCutOff())
                : Optional.empty();
    }

    private boolean cutShort() {
        return table.seats().stream().anyMatch(seat -> seat.is(SeatStatus.CUT_OFF));
    }

    /** How long until a player who is not the host may move the table on. Zero once this device may. */
    public Duration untilMayAdvance() {
        Instant from = table.hosted() ? now : table.hosting().orElseThrow().stalledAt();
        return from.isAfter(now) ? Duration.between(now, from) : Duration.ZERO;
    }

    /** "Ben", "Ben and Cy", "Ben, Cy, Di and 5 more", with this device's own player as "you". */
    public Message awaited() {
        List<?> names = table.awaited().stream()
                .<Object>map(seat -> table.mine(seat) ? TableText.awaitedYou() : table.name(seat))
                .toList();
        return names.size() <= 4
                ? Message.allOf(names)
                : TableText.awaitedAndMore(names.size() - 3, Message.series(names.subList(0, 3)));
    }
}
