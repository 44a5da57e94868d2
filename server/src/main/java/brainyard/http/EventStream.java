package brainyard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.json.Json;
import brainyard.text.Language;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Server-Sent Events in which each event replaces the last, so a slow reader is sent only the newest. */
public final class EventStream {
    /** Keeps proxies from closing a quiet stream, and is never shown to the reader. */
    public static final String COMMENT = ":\n\n";

    /** The same, as an event that a page can hear, and so can miss when the connection has died. */
    public static final String HEARTBEAT = "event: heartbeat\ndata:\n\n";

    private static final byte[] OPENING = "data: ".getBytes(UTF_8);
    private static final byte[] CLOSING = "\n\n".getBytes(UTF_8);

    private final RoutingContext request;
    private final Vertx vertx;
    private final HttpServerResponse response;
    private final Language language;
    private @Nullable Object unsent;

    public EventStream(RoutingContext request) {
        this.request = request;
        vertx = request.vertx();
        language = CookieClient.languageOf(request);
        response = request.response();
    }

    /** Sends the value as JSON. */
    public void send(Object value) {
        if (response.closed()) {
            return;
        }
        if (!response.headWritten()) {
            response.setChunked(true)
                    .putHeader(HttpHeaders.CONTENT_TYPE, "text/event-stream")
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                    // Tells nginx to pass each event on at once.
                    .putHeader("X-Accel-Buffering", "no")
                    // A compressor would cost a quarter of a megabyte for as long as the stream is open.
                    .putHeader(HttpHeaders.CONTENT_ENCODING, HttpHeaders.IDENTITY)
                    .drainHandler(drained -> flush());
        }
        unsent = value;
        flush();
    }

    /** Until the stream closes, runs this every so often and sends that text. */
    public void keepAlive(Duration every, String text, Runnable stillOpen, Runnable cleanUp) {
        if (response.closed()) {
            cleanUp.run();
            return;
        }
        long heartbeat = vertx.setPeriodic(every.toMillis(), timer -> {
            if (!response.writeQueueFull()) {
                response.write(text);
                stillOpen.run();
            }
        });
        request.addEndHandler(closed -> {
            vertx.cancelTimer(heartbeat);
            cleanUp.run();
        });
    }

    private void flush() {
        if (unsent != null && !response.writeQueueFull()) {
            byte[] json = Json.tell(unsent, language);
            response.write(Buffer.buffer(OPENING.length + json.length + CLOSING.length)
                    .appendBytes(OPENING)
                    .appendBytes(json)
                    .appendBytes(CLOSING));
            unsent = null;
        }
    }
}
