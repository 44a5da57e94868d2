package brainyard.web.puzzles;

import brainyard.game.Seating;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.river.RiverGame;
import brainyard.river.Source;
import brainyard.river.shelf.PuzzleLink;
import brainyard.store.TableListStore;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.table.TableView;
import brainyard.web.game.TablePage;
import brainyard.web.game.WhereEveryoneIs;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The one form that starts a table on a puzzle, wherever the puzzle comes from. */
public final class PlayForm {
    /** The form names a puzzle by its {@link Source}, or by this and the word of its link. */
    public static final String SHARED = "shared/";

    private final Services services;

    PlayForm(Services services) {
        this.services = services;
    }

    /** The form names the players, or else the table whose players are to go on to the puzzle together. */
    void submit(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        Optional<Code> table = Requests.field(request, "table").map(Code::parse);
        WhereEveryoneIs where = WhereEveryoneIs.of(Requests.field(request, "where"));
        List<PlayerRef> players = players(request);
        Reply.redirect(
                request,
                options(Requests.field(request, "source").orElse(""))
                        .compose(options -> table.isPresent()
                                ? services.tables().rematch(table.get(), device, Optional.of(options))
                                : resumeOrOpen(
                                        device, where.table("river", players, Json.tree(options)), options.source()))
                        .map(TablePage::address));
    }

    /** Players who have begun this very puzzle at this device carry on with it. */
    private Future<Code> resumeOrOpen(Device device, NewTable wanted, Optional<Source> source) {
        Future<Optional<Code>> begun = source.isEmpty() || wanted.seating() == Seating.SEPARATE
                ? Future.succeededFuture(Optional.empty())
                : services.players()
                        .household(device)
                        .compose(household -> services.tables()
                                .waitingFor(device)
                                .map(tables -> begun(tables, source.get())
                                        .filter(table -> table.seating() == Seating.SHARED
                                                && table.playerIds().equals(ids(household, wanted)))
                                        .map(table -> new Code(table.code()))
                                        .findFirst()));
        return begun.compose(code -> code.map(Future::succeededFuture)
                .orElseGet(() -> services.tables().open(device, wanted).map(TableView::code)));
    }

    private static List<String> ids(Household household, NewTable wanted) {
        return wanted.players().stream()
                .map(meant -> household.find(meant).map(Player::id).orElse("not a player yet"))
                .toList();
    }

    /** The unfinished tables of this puzzle. A source of new puzzles never gives the same one twice. */
    static Stream<TableListStore.Waiting> begun(List<TableListStore.Waiting> tables, Source source) {
        return tables.stream()
                .filter(table -> source.kind() != Source.Kind.NEW
                        && !table.finished()
                        && table.label().source().equals(Optional.of(source.toString())));
    }

    /** The form lists two players, and the button that was pressed may seat fewer. */
    private static List<PlayerRef> players(RoutingContext request) {
        List<PlayerRef> listed = PlayerFields.chosen(request);
        int seats = Requests.number(Requests.field(request, "seats"), "The number of players")
                .orElse(listed.size());
        return listed.stream().limit(Math.max(seats, 0)).toList();
    }

    private Future<RiverGame.Options> options(String named) {
        if (named.startsWith(SHARED)) {
            return Future.succeededFuture(
                    RiverGame.Options.of(PuzzleLink.read(named.substring(SHARED.length())), Optional.empty()));
        }
        Source source = Source.parse(named);
        return services.shelf().take(source).map(rated -> RiverGame.Options.of(rated.puzzle(), Optional.of(source)));
    }
}
