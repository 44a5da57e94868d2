package brainyard.tools.bench;

import brainyard.support.Bot;
import brainyard.tools.Program;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The server's CPU time for each move, beside Colyseus and boardgame.io. The driver and the peers are in src/tools/peers. */
public final class PeerTimes {
    private static final String PEERS = "server/src/tools/peers/";
    /** Stands in a command for the port, which is chosen just before the server starts. */
    private static final String PORT = "PORT";
    /** Node.js compiles its hot code within seconds. Java, with one core for both that and the load, takes longer. */
    private static final int NODE_WARM_UP_SECONDS = 10;

    private static final int JAVA_WARM_UP_SECONDS = 35;
    private static final int WINDOWS = 5;

    private record Server(String name, String adapter, int warmUpSeconds, List<String> command) {}

    private PeerTimes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Program.output(List.of(
                "npm", "ci", "--prefix", PEERS, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"));
        List<Server> servers = List.of(
                peer("Colyseus, in memory", "colyseus"),
                brainyard(Launch.JAR),
                brainyard(Launch.PLAY),
                peer("boardgame.io, in memory", "boardgameio"),
                peer("boardgame.io, FlatFile", "boardgameio", Launch.newFolder().toString()));

        Markdown.header("200 tables", List.of("CPU for a move, µs", "Against Colyseus", "Moves a second"));
        double colyseus = 0;
        for (Server server : servers) {
            JsonNode windows = drive(server).get("windows");
            double cpu = median(windows, "cpuUsPerMove");
            colyseus = colyseus == 0 ? cpu : colyseus;
            Markdown.row(
                    server.name(),
                    List.of(
                            String.format(Locale.ROOT, "%.0f", cpu),
                            String.format(Locale.ROOT, "%.2f", cpu / colyseus),
                            String.format(Locale.ROOT, "%,.0f", median(windows, "movesPerS"))));
        }
    }

    private static Server peer(String name, String adapter, String... arguments) {
        List<String> command = new ArrayList<>(List.of("node", PEERS + "server-" + adapter + ".js", PORT));
        command.addAll(List.of(arguments));
        return new Server(name, adapter, NODE_WARM_UP_SECONDS, command);
    }

    private static Server brainyard(Launch launch) throws IOException {
        return new Server(
                "Brainyard, on disk, by " + launch.heading(),
                "brainyard",
                JAVA_WARM_UP_SECONDS,
                launch.command("--port", PORT, "--no-browser", "--no-rate-limit", "--data=" + Launch.newFolder()));
    }

    private static JsonNode drive(Server server) throws IOException, InterruptedException {
        String port = freePort();
        List<String> command = new ArrayList<>(List.of("taskset", "-c", "1", "node", PEERS + "driver.js"));
        command.addAll(List.of(
                "--port=" + port,
                "--adapter=" + server.adapter(),
                "--warm=" + server.warmUpSeconds(),
                "--windows=" + WINDOWS,
                "--"));
        server.command().forEach(word -> command.add(word.equals(PORT) ? port : word));
        return Bot.parse(Program.output(command));
    }

    private static String freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return String.valueOf(free.getLocalPort());
        }
    }

    private static double median(JsonNode windows, String figure) {
        return windows.findValues(figure).stream()
                .map(JsonNode::asDouble)
                .sorted()
                .toList()
                .get(WINDOWS / 2);
    }
}
