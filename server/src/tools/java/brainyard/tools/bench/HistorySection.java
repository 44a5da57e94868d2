package brainyard.tools.bench;

import brainyard.support.Bot;
import brainyard.support.TestServer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The pages that draw on a player's history. */
final class HistorySection {
    private static final String FIRST_GAME = "/players/ID/games/G0000000";

    private HistorySection() {}

    static void print(TestServer server) {
        List<Resident> players = List.of(
                Resident.of(server, Career.ofThreePiles(50)),
                Resident.of(server, Career.ofThreePiles(5000)),
                playedHere(server, Career.mixed(5000)));
        Map<Resident, String> guessEnds = each(players, HistorySection::finishGuess);
        Map<Resident, String> riverEnds = each(players, HistorySection::finishRiver);

        Comparison<Resident> table = new Comparison<>("History", players, Resident::heading);
        table.row("The home page", player -> player.get("/"));
        reading(table, "The progress page", player -> player.get("/players/ID"));
        reading(table, "The same, charting every game", player -> player.get("/players/ID?all"));
        reading(table, "Progress as JSON", player -> player.get("/api/players/ID/progress"));
        reading(table, "The last page of the history", player -> player.get("/players/ID/games?page=999"));
        reading(table, "One game's page", player -> player.get(FIRST_GAME));
        reading(
                table,
                "One game's review",
                player -> player.get("/players/ID/games/" + riverEnds.get(player) + "/review"));
        reading(table, "The puzzles and their chapters", player -> player.get("/puzzles"));
        reading(table, "The end of a lone Guess What?", player -> player.get("/t/" + guessEnds.get(player)));
        reading(table, "The end of a lone crossing", player -> player.get("/t/" + riverEnds.get(player)));
        reading(table, "Train", player -> player.submit("/train", "player=" + player.id()));
    }

    private static void reading(Comparison<Resident> table, String name, Function<Resident, Bot.Answer> request) {
        table.row(name, request, Resident::rewriteResults);
    }

    private static Map<Resident, String> each(List<Resident> players, Function<Bot, String> play) {
        return players.stream().collect(Collectors.toMap(player -> player, player -> play.apply(player.device())));
    }

    /** Unlike imported games, these have tables and seats, and their rivals are looked up. Every other one has a rival. */
    private static Resident playedHere(TestServer server, Career career) {
        Resident player = Resident.of(server, career);
        String rival = Resident.of(server, career).id();
        server.sql("""
                INSERT INTO game_table (code, game, rules_version, setup, seating, capacity, host, host_plays, created_at, finished_at)
                SELECT code, game, 1, '{}', 'SEPARATE', 2, 'elsewhere', TRUE, started_at, played_at
                FROM result WHERE player_id = '%s'
                """.formatted(player.id()));
        server.sql("""
                UPDATE result SET rivals = NULL, table_id = (SELECT id FROM game_table WHERE code = result.code)
                WHERE player_id = '%s' OR player_id = '%s' AND CAST(substr(code, 2) AS INTEGER) %% 2 = 0
                """.formatted(player.id(), rival));
        server.sql("""
                INSERT INTO seat (table_id, seat, player_id)
                SELECT table_id, CASE player_id WHEN '%1$s' THEN 0 ELSE 1 END, player_id
                FROM result WHERE table_id IS NOT NULL AND player_id IN ('%1$s', '%2$s')
                """.formatted(player.id(), rival));
        return player;
    }

    private static String finishGuess(Bot device) {
        String code = device.open("guess", "{'positions': 4, 'training': true}", Career.NAME);
        device.memorise(code, 3);
        return code;
    }

    private static String finishRiver(Bot device) {
        String code = device.open("river", "{}", Career.NAME);
        device.solve(code, 0);
        return code;
    }
}
