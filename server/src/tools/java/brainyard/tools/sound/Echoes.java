package brainyard.tools.sound;

import java.util.random.RandomGenerator;

/** The faint reflections that put a call in a place, as no real one stops dead. */
final class Echoes {
    private static final int COUNT = 80;
    private static final double EARLIEST = 0.008;
    private static final double LATEST = 0.08;
    private static final Curve LEVEL = Curve.struck(EARLIEST, 0.045).times(0.1);

    private Echoes() {}

    static Signal around(Signal call, RandomGenerator random) {
        Signal dulled = call.through(Filter.lowPass(2500));
        Signal mix = call;
        for (int i = 0; i < COUNT; i++) {
            double delay = random.nextDouble(EARLIEST, LATEST);
            mix = mix.plus(delay, dulled.times(LEVEL.at(delay) * random.nextDouble(-1, 1)));
        }
        return mix;
    }
}
