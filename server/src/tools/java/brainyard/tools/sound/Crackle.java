package brainyard.tools.sound;

import java.util.random.RandomGenerator;

/** Sharp little noises: something stiff that breaks or springs free. */
final class Crackle {
    private Crackle() {}

    /** A burst of noise around {@code frequency} that dies away by a factor of e every {@code decay} seconds. */
    static Signal snap(double frequency, double decay, RandomGenerator random) {
        return Signal.noise(6 * decay, random)
                .shaped(Curve.struck(0.0002, decay))
                .through(Filter.bandPass(Curve.constant(frequency), 1.2))
                .withPeak(1);
    }

    /** Snaps at random moments, most of them faint and a few loud. */
    static Signal cluster(double seconds, int snaps, RandomGenerator random) {
        Signal cluster = snap(2500, 0.003, random);
        for (int i = 0; i < snaps; i++) {
            double strength = StrictMath.pow(random.nextDouble(0.3, 1), 3);
            Signal snap = snap(random.nextDouble(700, 4000), random.nextDouble(0.0006, 0.002), random);
            cluster = cluster.plus(random.nextDouble(seconds), snap.times(strength));
        }
        return cluster;
    }
}
