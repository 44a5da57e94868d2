package brainyard.work;

import io.vertx.core.Future;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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

    private final BulkJobs jobs;
    private final String owner;
    private final Writer writer;
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private @Nullable Iterator<Step> steps;

    public Pieces(BulkJobs jobs, String owner, Writer writer) {
        this.jobs = jobs;
        this.owner = owner;
        this.writer = writer;
    }

    /** Ask only once the piece before has come. The last is the first that is shorter than {@link #PIECE_BYTES}. */
    public Future<byte[]> next() {
        return jobs.run(owner, BulkJobs.Size.SMALL, () -> {
            if (steps == null) {
                steps = writer.steps(piece).iterator();
            }
            while (steps.hasNext() && piece.size() < PIECE_BYTES) {
                steps.next().write();
            }
            byte[] written = piece.toByteArray();
            piece.reset();
            return written;
        });
    }
}
