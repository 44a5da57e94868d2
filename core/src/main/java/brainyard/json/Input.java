package brainyard.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The bytes that are being read, and the place that has been reached in them. Of a stream, it holds only a few at once. */
final class Input {
    static final int END = -1;
    private static final int BUFFER_SIZE = 8192;

    private final @Nullable InputStream stream;
    private final byte[] buffer;
    private int next;
    private int filled;
    private long beforeBuffer;

    private int line = 1;
    private long lineStart;

    private long lastOffset = Long.MAX_VALUE;
    private int mostMegabytes;

    Input(byte[] whole) {
        stream = null;
        buffer = whole;
        filled = whole.length;
    }

    Input(InputStream stream) {
        this.stream = stream;
        buffer = new byte[BUFFER_SIZE];
    }

    /** The next byte, or {@link #END}. */
    int peek() {
        return next < filled || refill() ? buffer[next] & 0xFF : END;
    }

    /** Passes the byte that {@link #peek} gave. */
    void pass() {
        next++;
    }

    boolean passIf(int wanted) {
        boolean found = peek() == wanted;
        if (found) {
            next++;
        }
        return found;
    }

    void expect(int wanted) {
        if (!passIf(wanted)) {
            throw unexpected();
        }
    }

    /** Passes the line break that is next: CR, LF or both. */
    void passLineBreak() {
        passIf('\r');
        passIf('\n');
        line++;
        lineStart = offset();
    }

    /** The quick way through the rest of a string, if it is at hand and is all ASCII with no escape. If not, nothing is passed. */
    @Nullable
    String plainText() {
        for (int end = next; end < filled && buffer[end] >= ' ' && buffer[end] != '\\'; end++) {
            if (buffer[end] == '"') {
                String text = new String(buffer, next, end - next, ISO_8859_1);
                next = end + 1;
                return text;
            }
        }
        return null;
    }

    /** Refuses to go more than this far through a stream from here, give or take a buffer. */
    void limitTo(int megabytes) {
        mostMegabytes = megabytes;
        lastOffset = offset() + ((long) megabytes << 20);
    }

    void liftLimit() {
        lastOffset = Long.MAX_VALUE;
    }

    /** The next byte cannot stand here, or there is none. */
    Misfit unexpected() {
        return peek() == END ? Misfit.ofText(ErrorText.jsonCutOff(column(0), String.valueOf(line))) : invalid();
    }

    /** What has just been passed is not valid. */
    Misfit invalid() {
        return invalidFrom(0);
    }

    /** What began this many bytes ago, on this line, is not valid. */
    Misfit invalidFrom(int bytesAgo) {
        return Misfit.ofText(ErrorText.notJson(column(bytesAgo), String.valueOf(line)));
    }

    private String column(int bytesAgo) {
        return String.valueOf(offset() - bytesAgo - lineStart + 1);
    }

    private long offset() {
        return beforeBuffer + next;
    }

    private boolean refill() {
        if (stream == null) {
            return false;
        }
        if (offset() > lastOffset) {
            throw Misfit.of(Refusal.malformed(ErrorText.jsonPartTooLarge(mostMegabytes)));
        }
        beforeBuffer = offset();
        next = 0;
        try {
            filled = Math.max(0, stream.read(buffer));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return filled > 0;
    }
}
