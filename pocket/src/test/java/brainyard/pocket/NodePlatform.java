package brainyard.pocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import brainyard.web.http.Body;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The compiled script, in a Node.js process of its own. */
final class NodePlatform implements Platform, AutoCloseable {
    private static final Gson GSON = new Gson();

    private record Sent(
            long now,
            String origin,
            List<String> languages,
            String zone,
            String method,
            String address,
            Map<String, String> headers,
            String body) {}

    private record Received(int status, Map<String, String> headers, String body) {}

    private final Process node;

    NodePlatform(long seed) throws IOException {
        node = new ProcessBuilder(
                        "node", "pocket/src/test/node/answer.js", "pocket/target/pocket.js", String.valueOf(seed))
                .start();
    }

    @Override
    public Answer answer(Circumstances at, Call call) {
        try {
            Writer calls = node.outputWriter(UTF_8);
            calls.write(GSON.toJson(new Sent(
                            at.now(),
                            ORIGIN,
                            at.languages(),
                            at.zone(),
                            call.method(),
                            call.address(),
                            call.headers(),
                            Base64.getEncoder().encodeToString(call.body().bytes())))
                    + "\n");
            calls.flush();
            String line = node.inputReader(UTF_8).readLine();
            if (line == null) {
                throw new AssertionError(
                        "Node.js failed at " + call.method() + " " + call.address() + "\n" + complaint());
            }
            Received reply = GSON.fromJson(line, Received.class);
            return new Answer(
                    reply.status(), reply.headers(), Body.of(Base64.getDecoder().decode(reply.body())));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Without the line of source that Node.js quotes, which is much of a minified script. */
    private String complaint() {
        return node.errorReader(UTF_8)
                .lines()
                .filter(line -> line.length() < 300)
                .collect(joining("\n"));
    }

    @Override
    public void close() {
        node.destroy();
    }
}
