package brainyard.web.player;

import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.player.Imports;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import gg.jte.generated.precompiled.player.JteimportedGenerated;
import gg.jte.generated.precompiled.player.JtenamesakeGenerated;
import java.util.Optional;

/** The page sends a file here, and shows the part that comes back: a report, or a question to send it again with. */
public final class ImportPages {
    private final Imports imports;

    public ImportPages(Imports imports) {
        this.imports = imports;
    }

    public void mount(Routes routes) {
        routes.post("/players/import", this::importFile, Cost.IMPORT, Cost.CREATION);
    }

    private Reply importFile(Request request) {
        Optional<PlayerRef> answer = request.query()
                .first("player")
                .<PlayerRef>map(PlayerRef.Known::new)
                .or(() -> request.query().first("name").map(name -> new PlayerRef.Named(PlayerName.typed(name))));
        Imports.ReportOrQuestion outcome =
                imports.importFile(request.deviceOrNew(), request.body(), namesake -> answer);
        return outcome instanceof Imports.Report report
                ? Reply.page(request, JteimportedGenerated::render, report)
                : Reply.page(request, JtenamesakeGenerated::render, (Imports.Namesake) outcome);
    }
}
