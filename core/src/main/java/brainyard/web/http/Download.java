package brainyard.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.work.Pieces;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.net.URLEncoder;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a long reply a piece at a time, as fast as the client takes it, so that compressing it holds up nobody. */
public final class Download {
    private static final Logger LOG = LoggerFactory.getLogger(Download.class);

    private Download() {}

    public static void json(RoutingContext request, Pieces reply) {
        send(request, "application/json", Optional.empty(), reply);
    }

    public static void file(RoutingContext request, String name, String type, Pieces file) {
        send(request, type, Optional.of(name), file);
    }

    private static void send(RoutingContext request, String type, Optional<String> name, Pieces pieces) {
        HttpServerResponse response = request.response();
        pieces.next()
                .onComplete(
                        first -> {
                            response.setChunked(first.length >= Pieces.PIECE_BYTES)
                                    .putHeader(HttpHeaders.CONTENT_TYPE, type)
                                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
                            name.ifPresent(given -> response.putHeader(
                                    HttpHeaders.CONTENT_DISPOSITION,
                                    "attachment; filename*=UTF-8''" + URLEncoder.encode(given, UTF_8)));
                            sendFrom(first, response, pieces);
                        },
                        request::fail);
    }

    /** A failure cuts the connection, so that a part of the file is never taken for the whole. */
    private static void sendFrom(byte[] piece, HttpServerResponse response, Pieces rest) {
        if (piece.length < Pieces.PIECE_BYTES) {
            response.end(Buffer.buffer(piece));
            return;
        }
        response.write(Buffer.buffer(piece))
                .compose(sent -> rest.next().onFailure(failure -> LOG.error("A file could not be written", failure)))
                .onComplete(next -> sendFrom(next, response, rest), failure -> response.reset());
    }
}
