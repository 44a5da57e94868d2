package brainyard.pocket;

import brainyard.web.http.Body;
import brainyard.web.http.Reply;
import brainyard.work.Pieces;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;

/** A reply as a browser takes it. */
public record Answer(int status, Map<String, String> headers, Body body) {
    static Answer of(Reply reply) {
        if (reply instanceof Reply.Whole whole) {
            return new Answer(whole.status(), Map.of("content-type", whole.type()), Body.of(whole.body()));
        }
        if (reply instanceof Reply.Redirect redirect) {
            return new Answer(303, Map.of("location", redirect.path()), Body.of(new byte[0]));
        }
        Reply.Download file = (Reply.Download) reply;
        Map<String, String> headers = new HashMap<>(Map.of("content-type", file.type()));
        file.disposition().ifPresent(value -> headers.put("content-disposition", value));
        return new Answer(200, headers, Body.of(joined(file.pieces())));
    }

    private static byte[] joined(Pieces pieces) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] piece;
        do {
            piece = pieces.next();
            file.write(piece, 0, piece.length);
        } while (piece.length >= Pieces.PIECE_BYTES);
        return file.toByteArray();
    }
}
