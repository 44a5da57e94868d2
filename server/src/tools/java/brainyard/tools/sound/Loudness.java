package brainyard.tools.sound;

/**
 * K-weighted loudness as in ITU-R BS.1770, but over a signal's loudest 200 ms, as many clips are shorter than the
 * standard's 400 ms block.
 */
final class Loudness {
    private static final double WINDOW = 0.2;
    private static final double HOP = 0.005;
    private static final double LUFS_AT_UNIT_POWER = -0.691;
    private static final Filter HEAD_SHELF = Filter.highShelf(1682, gain(4));
    private static final Filter RUMBLE_CUT = Filter.highPass(38, 0.5);

    private Loudness() {}

    static double lufs(Signal signal) {
        Signal weighted = signal.through(HEAD_SHELF).through(RUMBLE_CUT);
        double loudest = 0;
        for (double start = 0; start < weighted.seconds(); start += HOP) {
            loudest = Math.max(loudest, weighted.slice(start, WINDOW).power());
        }
        return LUFS_AT_UNIT_POWER + decibels(Math.sqrt(loudest));
    }

    static double gain(double decibels) {
        return StrictMath.pow(10, decibels / 20);
    }

    static double decibels(double gain) {
        return 20 * StrictMath.log10(gain);
    }
}
