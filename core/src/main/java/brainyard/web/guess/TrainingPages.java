package brainyard.web.guess;

import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.json.Json;
import brainyard.player.Histories;
import brainyard.player.Players;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.NewTable;
import brainyard.table.Tables;
import brainyard.text.FieldText;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.PlayerFields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import gg.jte.generated.precompiled.guess.JtefarmwalkGenerated;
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
        routes.get("/farm-walk", this::farmWalk);
        routes.post("/train", this::train, Cost.CREATION);
    }

    /** It leads on to training for the player whose id is in the address, or else for the device's foremost. */
    private Reply farmWalk(Request request) {
        Household household = players.household(request.device());
        Optional<Player> player =
                household.withId(request.query().text("player")).or(household::foremost);
        return Reply.page(request, JtefarmwalkGenerated::render, Household.field(player, 0));
    }

    /** Starts the player's next training game, or the one at the level that they chose. */
    private Reply train(Request request) {
        Device device = request.deviceOrNew();
        PlayerRef player = PlayerFields.onlyChosen(request);
        Optional<Level> chosen =
                request.form().number("level", FieldText.trainingLevel()).map(Ladder::level);
        Level next = histories.readGame(players.household(device).find(player), "guess", Ladder::next);
        Level level = chosen.orElse(next);
        Code code = tables.open(
                        device,
                        NewTable.shared(
                                "guess",
                                List.of(player),
                                Json.tree(level.settings().asTraining(level.equals(next)))))
                .code();
        players.startedPlaying(device, List.of(player), request.zone());
        return Reply.redirect(TablePage.address(code));
    }
}
