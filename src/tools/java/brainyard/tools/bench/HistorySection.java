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
                withRival(server, Career.mixed(5000)));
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
        reading(table, "Train", player -> player.submit("/train", "name=" + Career.NAME));
    }

    private static void reading(Comparison<Resident> table, String name, Function<Resident, Bot.Answer> request) {
        table.row(name, request, Resident::rewriteResults);
    }

    private static Map<Resident, String> each(List<Resident> players, Function<Bot, String> play) {
        return players.stream().collect(Collectors.toMap(player -> player, player -> play.apply(player.device())));
    }

    /** Unlike imported games, those played on this server have their rivals looked up. Every other game has one. */
    private static Resident withRival(TestServer server, Career career) {
        Resident player = Resident.of(server, career);
        String rival = Resident.of(server, career).id();
        server.sql("""
                UPDATE result SET rivals = NULL, table_id = 1000000 + CAST(substr(code, 2) AS INTEGER)
                WHERE player_id = '%s' OR player_id = '%s' AND CAST(substr(code, 2) AS INTEGER) %% 2 = 0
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
