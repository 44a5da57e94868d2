package brainyard.player;

import brainyard.deck.Recall;
import brainyard.household.Player;
import brainyard.json.Json;
import brainyard.progress.PlayedGame;
import brainyard.store.Database;
import brainyard.store.DeckStore;
import brainyard.store.Outline;
import brainyard.store.PlayerStore;
import brainyard.store.ResultStore;
import brainyard.work.BulkJobs;
import brainyard.work.Pieces;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a player's games and decks out, however many there are. The caller has checked that the player is theirs to see. */
public final class Exports {
    private static final int ANSWERS_AT_A_TIME = 1000;

    private final PlayerStore players;
    private final ResultStore results;
    private final DeckStore decks;
    private final Histories histories;
    private final Map<String, SheetRows<?>> sheetRows;
    private final BulkJobs jobs;

    public Exports(Database database, Histories histories, Map<String, SheetRows<?>> sheetRows, BulkJobs jobs) {
        this.players = new PlayerStore(database);
        this.results = new ResultStore(database);
        this.decks = new DeckStore(database);
        this.histories = histories;
        this.sheetRows = sheetRows;
        this.jobs = jobs;
    }

    public Pieces json(Player player) {
        return new Pieces(jobs, player.id(), file -> steps(player, new JsonExport(file)));
    }

    public Pieces csv(Player player, ZoneId zone) {
        return new Pieces(
                jobs, player.id(), file -> steps(player, new Spreadsheet(file, sheetRows, player.name(), zone)));
    }

    private List<Pieces.Step> steps(Player player, ExportWriter writer) {
        String id = player.id();
        Export.Owner owner = Export.Owner.of(
                player, players.identities(id).await(), decks.drillDays(id).await());
        Outline outline = results.outline(id).await();
        Map<String, Outline.Housemate> housemates = outline.housemates();
        List<Pieces.Step> steps = new ArrayList<>();
        steps.add(() -> writer.begin(owner));
        for (Outline.Batch batch : outline.batches(Pieces.PIECE_BYTES)) {
            steps.add(() -> {
                for (PlayedGame<?> game : histories.games(id, batch, housemates)) {
                    writer.game(game);
                }
            });
        }
        steps.add(writer::endGames);
        decks.list(id).await().forEach(deck -> steps.addAll(steps(deck, writer)));
        steps.add(writer::end);
        return steps;
    }

    private List<Pieces.Step> steps(DeckStore.Listed deck, ExportWriter writer) {
        List<Pieces.Step> steps = new ArrayList<>();
        steps.add(() ->
                writer.beginDeck(ExportedDeck.of(decks.withoutAnswers(deck.id()).await())));
        for (int first = 0; first < deck.answers(); first += ANSWERS_AT_A_TIME) {
            int from = first;
            steps.add(() -> {
                for (String answer :
                        decks.answers(deck.id(), from, from + ANSWERS_AT_A_TIME).await()) {
                    writer.answer(Json.readStored(answer, Recall.class));
                }
            });
        }
        steps.add(writer::endDeck);
        return steps;
    }
}
