package brainyard.game;

import java.util.Random;

/**
 * Gives the numbers that the JDK's {@link Random} gives for a seed, on any platform: a browser's class library has other
 * algorithms. That holds for the methods that are spelled out here, and for a shuffle, which needs only these.
 */
public final class SeededRandom extends Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long ADDEND = 0xB;
    private static final int STATE_BITS = 48;
    private static final long MASK = (1L << STATE_BITS) - 1;

    private long state;

    public SeededRandom(long seed) {
        super(seed);
        setSeed(seed);
    }

    /** For seeds that lie close together, which would start off alike. This one is scrambled first, by SplitMix64. */
    public static SeededRandom scrambled(long seed) {
        long mixed = seed + 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return new SeededRandom(mixed ^ (mixed >>> 31));
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It is for one thread.
    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + ADDEND) & MASK;
        return (int) (state >>> (STATE_BITS - bits));
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive.");
        }
        if (Integer.bitCount(bound) == 1) {
            return (int) ((bound * (long) next(31)) >> 31);
        }
        // A draw from the last, incomplete run of remainders would favour the small ones.
        while (true) {
            int draw = next(31);
            int remainder = draw % bound;
            if (draw - remainder <= Integer.MAX_VALUE - (bound - 1)) {
                return remainder;
            }
        }
    }

    @Override
    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }
}
