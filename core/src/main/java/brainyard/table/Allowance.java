package brainyard.table;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How many more bytes one network address may add to the database. The last fifth is kept for games and drills that
 * are under way, so that they can be finished.
 */
public final class Allowance {
    public static final Allowance ENDLESS = new Allowance(Long.MAX_VALUE);

    private final long bytes;
    private final AtomicLong spent = new AtomicLong();

    public Allowance(long bytes) {
        this.bytes = bytes;
    }

    /** Refuses unless something new of this size can be begun. */
    public void requireRoomToBegin(long size) {
        require(size, bytes - bytes / 5);
    }

    public void requireRoomToGoOn() {
        require(0, bytes);
    }

    private void require(long size, long most) {
        if (spent.get() + size > most) {
            throw new Refusal(Refusal.Kind.TOO_FAST, ErrorText.storedTooMuch(bytes >> 20));
        }
    }

    public void spend(long size) {
        spent.addAndGet(size);
    }
}
