package brainyard.player;

import brainyard.deck.Recall;
import brainyard.household.Player;
import brainyard.json.Json;
import brainyard.progress.PlayedGame;
import brainyard.roster.Identities;
import brainyard.store.DeckRows;
import brainyard.store.Store;
import brainyard.store.StoredPlayer;
import brainyard.text.Language;
import brainyard.work.Pieces;
import brainyard.work.Turns;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a player's games and decks out, however many there are. The caller has checked that the player is theirs to see. */
public final class Exports {
    private static final int ANSWERS_AT_A_TIME = 1000;

    private final Store store;
    private final Histories histories;
    private final Map<String, SheetRows<?>> sheetRows;
    private final Turns turns;

    public Exports(Store store, Histories histories, Map<String, SheetRows<?>> sheetRows, Turns turns) {
        this.store = store;
        this.histories = histories;
        this.sheetRows = sheetRows;
        this.turns = turns;
    }

    public Pieces json(Player player) {
        return new Pieces(turns, player.id(), file -> steps(player.id(), new JsonExport(file)));
    }

    public Pieces csv(Player player, ZoneId zone) {
        return new Pieces(
                turns,
                player.id(),
                file -> steps(
                        player.id(),
                        new Spreadsheet(file, sheetRows, player.name().in(Language.ENGLISH), zone)));
    }

    private List<Pieces.Step> steps(String id, ExportWriter writer) {
        Export.Owner owner = store.read(rows -> {
            StoredPlayer player = rows.players().get(id);
            return Export.Owner.of(
                    player.toPlayer(),
                    Identities.of(rows, player),
                    rows.players().drillDays(id));
        });
        Rivals rivals = new Rivals(id);
        List<Pieces.Step> steps = new ArrayList<>();
        steps.add(() -> writer.begin(owner));
        for (Outline.Batch batch :
                Outline.of(store.read(rows -> rows.results().lines(id))).batches(Pieces.PIECE_BYTES)) {
            steps.add(() -> {
                for (PlayedGame<?> game : histories.games(id, batch.codes(), rivals)) {
                    writer.game(game);
                }
            });
        }
        steps.add(writer::endGames);
        steps.addAll(store.read(rows -> rows.decks().ofPlayer(id).stream()
                .flatMap(deck -> deckSteps(deck.id(), rows.decks().countAnswers(deck.id()), writer).stream())
                .toList()));
        steps.add(writer::end);
        return steps;
    }

    private List<Pieces.Step> deckSteps(String id, int answers, ExportWriter writer) {
        List<Pieces.Step> steps = new ArrayList<>();
        steps.add(() -> {
            DeckRows.StoredDeck deck = store.read(rows -> rows.decks().get(id));
            writer.beginDeck(ExportedDeck.of(new WholeDeck(deck.origin(), deck.state(), List.of())));
        });
        for (int first = 0; first < answers; first += ANSWERS_AT_A_TIME) {
            int from = first;
            steps.add(() -> {
                for (String answer : store.read(rows -> rows.decks().answers(id, from, from + ANSWERS_AT_A_TIME))) {
                    writer.answer(Json.readStored(answer, Recall.class));
                }
            });
        }
        steps.add(writer::endDeck);
        return steps;
    }
}
