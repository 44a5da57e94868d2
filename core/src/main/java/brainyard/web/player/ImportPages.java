package brainyard.web.player;

import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.player.Imports;
import brainyard.table.Device;
import brainyard.text.Words;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.http.Upload;
import brainyard.web.services.Services;
import brainyard.web.shell.Html;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.stream.Stream;

/** The page sends a file here, and shows the part that comes back: a report, or a question to send it again with. */
public final class ImportPages {
    private final Imports imports;

    public ImportPages(Services services) {
        this.imports = services.imports();
    }

    public void mount(Routes routes) {
        routes.post("/players/import", Cost.IMPORT, Cost.CREATION).handler(this::importFile);
    }

    /** "3 games and 1 deck", "3 games", or nothing. */
    public static String contents(int games, int decks) {
        return Words.list(
                Stream.of(Words.count(games, "game"), Words.count(decks, "deck"))
                        .filter(part -> !part.startsWith("0 "))
                        .toList(),
                "and");
    }

    private void importFile(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        Optional<PlayerRef> answer = Requests.query(request, "player")
                .<PlayerRef>map(PlayerRef.Known::new)
                .or(() -> Requests.query(request, "name").map(name -> new PlayerRef.Named(PlayerName.typed(name))));
        Reply.html(
                request,
                200,
                Upload.receive(request, file -> imports.importFile(device, file, namesake -> answer))
                        .map(outcome -> Html.render(
                                outcome instanceof Imports.Report ? "player/imported.jte" : "player/namesake.jte",
                                outcome)));
    }
}
