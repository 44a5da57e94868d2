package brainyard.pocket.teavm;

/** Stands in for the lock that Commons CSV takes as it prints. A script has one thread, and so nobody to keep out. */
public final class ReentrantLock {
    public void lock() {}

    public void unlock() {}
}
