package brainyard.work;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of any length, which is written only as fast as it is taken, and so is never in memory whole. */
public final class Pieces {
    /** Writes a little more of the file, as a bulk job. */
    public interface Step {
        void write() throws IOException;
    }

    /** Lists the steps that write the file to this stream, as a bulk job. */
    public interface Writer {
        List<Step> steps(OutputStream file) throws IOException;
    }

    public static final int PIECE_BYTES = 128 * 1024;

    private final Turns turns;
    private final String owner;
    private final Writer writer;
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private @Nullable Iterator<Step> steps;

    public Pieces(Turns turns, String owner, Writer writer) {
        this.turns = turns;
        this.owner = owner;
        this.writer = writer;
    }

    /** The last piece is the first that is shorter than {@link #PIECE_BYTES}. */
    public byte[] next() {
        return turns.in(Lane.SMALL_BULK, owner, this::write);
    }

    private byte[] write() {
        try {
            if (steps == null) {
                steps = writer.steps(piece).iterator();
            }
            while (steps.hasNext() && piece.size() < PIECE_BYTES) {
                steps.next().write();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        byte[] written = piece.toByteArray();
        piece.reset();
        return written;
    }
}
