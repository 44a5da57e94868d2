package brainyard.tools.sound;

import java.util.random.RandomGenerator;

/**
 * The buzz of a voice before a throat shapes it.
 *
 * @param pitch in hertz
 * @param jitter how far the pitch strays at random, as a fraction of itself
 * @param rasp how unlike alternate pulses are, from 0 to 1, which adds tones between the harmonics
 * @param breath the level of turbulent air beside the pulses
 */
record Larynx(Curve pitch, Curve jitter, Curve rasp, Curve breath) {
    private static final int HARMONICS = 24;
    private static final double JITTER_TURNS_PER_SECOND = 300;
    private static final double BREATH_CENTRE = 900;

    static Larynx clear(Curve pitch) {
        return new Larynx(pitch, Curve.constant(0.006), Curve.constant(0), Curve.constant(0.04));
    }

    Signal buzz(double seconds, RandomGenerator random) {
        Curve stray = Curve.wander(seconds, JITTER_TURNS_PER_SECOND, random);
        Signal cycles = Signal.cycles(seconds, time -> pitch.at(time) * (1 + (jitter.at(time) * stray.at(time))));
        Signal pulses = Signal.of(seconds, time -> pulse(cycles.at(time), rasp.at(time)));
        Signal air = Signal.noise(seconds, random)
                .through(Filter.bandPass(Curve.constant(BREATH_CENTRE), 0.4))
                .shaped(time -> 1 + (0.6 * StrictMath.cos(2 * Math.PI * cycles.at(time))));
        return pulses.withRms(1).plus(air.withRms(1).shaped(breath));
    }

    /** A sawtooth summed from harmonics, so that it does not alias. */
    private static double pulse(double cycles, double rasp) {
        double sum = 0;
        for (int harmonic = 1; harmonic <= HARMONICS; harmonic++) {
            sum += StrictMath.sin(2 * Math.PI * harmonic * cycles) / harmonic;
        }
        return sum * (1 + (rasp * StrictMath.cos(Math.PI * cycles)));
    }
}
