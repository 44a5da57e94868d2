package brainyard.support;

import brainyard.game.InJson;
import brainyard.json.Json;
import brainyard.player.ExportedDeck;
import brainyard.progress.PlayedGame;
import brainyard.river.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A small player's file that has one of everything. */
public final class SampleExport {
    public static final String GUESS_CODE = "GUESS001";
    public static final String RIVER_CODE = "RVR23456";

    @InJson
    record File(
            String format,
            int version,
            Map<String, String> player,
            List<PlayedGame<?>> games,
            List<ExportedDeck> decks) {}

    private SampleExport() {}

    /** The file of a made-up player, with an id of their own. */
    public static String of(String name, List<PlayedGame<?>> games, List<ExportedDeck> decks) {

        return Json.write(new File(
                "brainyard-player", 1, Map.of("id", UUID.randomUUID().toString(), "name", name), games, decks));
    }

    public static String json() {
        return Quoted.json("""
                {'format': 'brainyard-player', 'version': 1,
                 'player': {'id': 'sample', 'name': 'Imported', 'zone': 'Europe/Paris'},
                 'games': [
                  {'code': '%s', 'game': 'guess', 'rivals': [{'name': 'Ben', 'score': 1}],
                   'startedAt': '2026-03-14T09:30:00Z', 'playedAt': '2026-03-14T09:31:00Z',
                   'result': {'difficulty': {'settings': {'piles': 1, 'positions': 4, 'cut': 'fair', 'studySeconds': 30},
                                             'rankOnly': false, 'deals': 2},
                              'training': true, 'studyMillis': 9000, 'complete': true,
                              'tries': ['A1 4C 4C 900', 'A3 7D 2H 2310'], 'piles': ['4C 2H 7D 10S']}},
                  {'code': '%s', 'game': 'river', 'rivals': [],
                   'startedAt': '2026-03-15T09:30:00Z', 'playedAt': '2026-03-15T09:31:00Z',
                   'result': {'puzzle': %s, 'source': 'daily/2026-03-15',
                              'par': 7, 'limit': 15, 'solved': false, 'moves': 3, 'helped': false,
                              'crossings': [
                               {'aboard': ['farmer'], 'from': 'left', 'valid': false, 'cost': 2,
                                'reason': 'The fox eats the goose.', 'attackers': ['fox'], 'victims': ['goose']},
                               {'aboard': ['farmer', 'goose'], 'from': 'left', 'valid': true, 'cost': 1}]}}],
                 'decks': [
                  {'id': 'deck', 'name': 'Mine', 'cards': '4C 2H 7D 10S', 'notes': {'2': 'A swan'},
                   'answers': [{'at': '2026-03-16T09:30:00Z', 'day': '2026-03-16', 'ask': 'card',
                                'position': 2, 'answer': '2H', 'millis': 1800}]}]}
                """.formatted(
                        GUESS_CODE, RIVER_CODE, Json.write(Puzzle.CLASSIC).replace("'", "’")))
                .toString();
    }
}
