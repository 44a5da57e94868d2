package brainyard.http;

import brainyard.live.Crew;
import brainyard.web.http.Reply;
import brainyard.work.Pieces;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends a long reply a piece at a time, as fast as the client takes it, so that compressing it holds up nobody. */
record Download(RoutingContext request, FairShares shares, Reply.Download file) {
    private static final Logger LOG = LoggerFactory.getLogger(Download.class);

    void send() {
        HttpServerResponse response = request.response();
        nextPiece()
                .onComplete(
                        first -> {
                            response.setChunked(first.length >= Pieces.PIECE_BYTES)
                                    .putHeader(HttpHeaders.CONTENT_TYPE, file.type())
                                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
                            file.disposition()
                                    .ifPresent(value -> response.putHeader(HttpHeaders.CONTENT_DISPOSITION, value));
                            sendFrom(first);
                        },
                        request::fail);
    }

    private Future<byte[]> nextPiece() {
        return shares.run(request, Crew.OTHERS, Optional.empty(), file.pieces()::next);
    }

    /** A failure cuts the connection, so that a part of the file is never taken for the whole. */
    private void sendFrom(byte[] piece) {
        HttpServerResponse response = request.response();
        if (piece.length < Pieces.PIECE_BYTES) {
            response.end(Buffer.buffer(piece));
            return;
        }
        response.write(Buffer.buffer(piece))
                .compose(sent -> nextPiece().onFailure(failure -> LOG.error("A file could not be written", failure)))
                .onComplete(this::sendFrom, failure -> response.reset());
    }
}
