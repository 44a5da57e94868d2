package brainyard.web.guess;

import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.household.Household;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.player.Histories;
import brainyard.player.Players;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;

/** The way into training, and the farm walk that helps with it. */
public final class TrainingPages {
    private final Players players;
    private final Histories histories;
    private final Tables tables;

    public TrainingPages(Services services) {
        this.players = services.players();
        this.histories = services.histories();
        this.tables = services.tables();
    }

    public void mount(Routes routes) {
        routes.get("/farm-walk").handler(this::farmWalk);
        routes.post("/train", Cost.CREATION).handler(this::train);
    }

    /** It leads on to training for the player whose id is in the address, or else for the device's foremost. */
    private void farmWalk(RoutingContext request) {
        String id = Requests.query(request, "player").orElse("");
        Reply.page(
                request,
                200,
                "guess/farm-walk.jte",
                players.household(DeviceCookie.read(request))
                        .map(household -> Household.field(household.withId(id).or(household::foremost), 0)));
    }

    /** Starts the player's next training game, or the one at the level that they chose. */
    private void train(RoutingContext request) {
        Device device = DeviceCookie.readOrIssue(request);
        PlayerRef player = PlayerFields.onlyChosen(request);
        Optional<Level> chosen =
                Requests.number(Requests.field(request, "level"), "The level").map(Ladder::level);
        Reply.redirect(
                request,
                players.household(device)
                        .compose(household -> histories.readGame(household.find(player), "guess", Ladder::next))
                        .map(next -> chosen.orElse(next)
                                .settings()
                                .asTraining(chosen.orElse(next).equals(next)))
                        .compose(options ->
                                tables.open(device, NewTable.shared("guess", List.of(player), Json.tree(options))))
                        .compose(table -> players.startedPlaying(device, List.of(player), Requests.zone(request))
                                .map(TablePage.address(table.code()))));
    }
}
