package brainyard.web.puzzles;

import brainyard.json.Json;
import brainyard.river.RiverGame;
import brainyard.river.Source;
import brainyard.shelf.PuzzleLink;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.TableView;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Services;
import brainyard.web.table.Company;
import brainyard.web.table.TablePage;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;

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
        Company company = Company.of(Requests.field(request, "company"));
        List<String> names = players(request);
        Reply.redirect(
                request,
                options(Requests.field(request, "source").orElse(""))
                        .compose(options -> table.isPresent()
                                ? services.tables().rematch(table.get(), device, Optional.of(options))
                                : services.tables()
                                        .open(device, company.table("river", names, Json.tree(options)))
                                        .map(TableView::code))
                        .map(TablePage::address));
    }

    /** The form lists two names, and the button that was pressed may seat fewer. */
    private static List<String> players(RoutingContext request) {
        List<String> names = request.request().formAttributes().getAll("name");
        int seats = Requests.number(Requests.field(request, "seats"), "The number of players")
                .orElse(names.size());
        return names.stream().limit(Math.max(seats, 0)).toList();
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
