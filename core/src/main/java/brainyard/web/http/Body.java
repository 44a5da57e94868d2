package brainyard.web.http;

import brainyard.player.PlayerFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** What was sent with a request.  */
public interface Body extends PlayerFile {
    /** The most bytes that a route takes, unless it imports. */
    int LARGEST = 256 * 1024;

    int LARGEST_IMPORT = 256 * 1024 * 1024;

    /** Not for a route with {@link Cost#IMPORT}, whose body may be larger than the memory. */
    default byte[] bytes() {
        try (InputStream sent = open()) {
            return sent.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static Body of(byte[] bytes) {
        return new Body() {

            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        };
    }
}
