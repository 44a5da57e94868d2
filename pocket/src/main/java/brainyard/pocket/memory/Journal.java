package brainyard.pocket.memory;

import java.util.ArrayDeque;
import java.util.Deque;

/** How to take back each change that has been made since a transaction began. */
final class Journal {
    private final Deque<Runnable> undoings = new ArrayDeque<>();

    void note(Runnable undoing) {
        undoings.push(undoing);
    }

    void commit() {
        undoings.clear();
    }

    void rollBack() {
        while (!undoings.isEmpty()) {
            undoings.pop().run();
        }
    }
}
