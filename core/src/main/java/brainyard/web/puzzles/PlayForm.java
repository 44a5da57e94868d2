package brainyard.web.puzzles;

import brainyard.game.Seating;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.river.RiverGame;
import brainyard.river.Source;
import brainyard.river.shelf.PuzzleLink;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.table.Waiting;
import brainyard.text.FieldText;
import brainyard.web.game.TablePage;
import brainyard.web.game.WhereEveryoneIs;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.services.Services;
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
    Reply submit(Request request) {
        Device device = request.deviceOrNew();
        Optional<Code> table = request.form().first("table").map(Code::parse);
        WhereEveryoneIs where = WhereEveryoneIs.of(request.form().first("where"));
        List<PlayerRef> players = players(request);
        RiverGame.Options options = options(request.form().text("source"));
        Code next = table.isPresent()
                ? services.tables().rematch(table.get(), device, Optional.of(options))
                : resumeOrOpen(device, where.table("river", players, Json.tree(options)), options.source());
        return Reply.redirect(TablePage.address(next));
    }

    /** Players who have begun this very puzzle at this device carry on with it. */
    private Code resumeOrOpen(Device device, NewTable wanted, Optional<Source> source) {
        if (source.isPresent() && wanted.seating() == Seating.SHARED) {
            Household household = services.players().household(device);
            List<String> ids = wanted.players().stream()
                    .flatMap(meant -> household.find(meant).stream())
                    .map(Player::id)
                    .toList();
            Optional<Waiting> begun = begun(services.waiting().of(device), source.get())
                    .filter(table -> table.seating() == Seating.SHARED
                            && table.playerIds().equals(ids))
                    .findFirst();
            if (begun.isPresent() && ids.size() == wanted.players().size()) {
                return new Code(begun.get().code());
            }
        }
        return services.tables().open(device, wanted).code();
    }

    /** The unfinished tables of this puzzle. A source of new puzzles never gives the same one twice. */
    static Stream<Waiting> begun(List<Waiting> tables, Source source) {
        return tables.stream()
                .filter(table -> source.kind() != Source.Kind.NEW
                        && !table.finished()
                        && table.label().source().equals(Optional.of(source.toString())));
    }

    /** The form lists two players, and the button that was pressed may seat fewer. */
    private static List<PlayerRef> players(Request request) {
        List<PlayerRef> listed = PlayerFields.chosen(request);
        int seats = request.form().number("seats", FieldText.playerCount()).orElse(listed.size());
        return listed.stream().limit(Math.max(seats, 0)).toList();
    }

    private RiverGame.Options options(String named) {
        if (named.startsWith(SHARED)) {
            return RiverGame.Options.of(PuzzleLink.read(named.substring(SHARED.length())), Optional.empty());
        }
        Source source = Source.parse(named);
        return RiverGame.Options.of(services.shelf().take(source).puzzle(), Optional.of(source));
    }
}
