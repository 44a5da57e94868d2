package brainyard.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.InputStream;
import java.net.URLEncoder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a file a piece at a time, as fast as the client takes it, so that compressing a long one holds up nobody. */
public final class Download {
    private static final Logger LOG = LoggerFactory.getLogger(Download.class);
    private static final int PIECE_BYTES = 128 * 1024;

    private Download() {}

    /** The file is read off the event loop. */
    public static void send(RoutingContext request, String name, String type, InputStream file) {
        request.response()
                .setChunked(true)
                .putHeader(HttpHeaders.CONTENT_TYPE, type)
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .putHeader(
                        HttpHeaders.CONTENT_DISPOSITION,
                        "attachment; filename*=UTF-8''" + URLEncoder.encode(name, UTF_8));
        sendRest(request, file);
    }

    /** A failure cuts the connection, so that a part of the file is never taken for the whole. */
    private static void sendRest(RoutingContext request, InputStream file) {
        HttpServerResponse response = request.response();
        request.vertx()
                .executeBlocking(() -> Buffer.buffer(file.readNBytes(PIECE_BYTES)), false)
                .onFailure(failure -> LOG.error("A file could not be written", failure))
                .compose(piece -> piece.length() < PIECE_BYTES
                        ? response.end(piece)
                        : response.write(piece).onSuccess(sent -> sendRest(request, file)))
                .onFailure(failure -> response.reset());
    }
}
