package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The call of the mouse. */
final class Mouse {
    private Mouse() {}

    /** Two quick upward flicks, then a longer arch. */
    static Signal squeaks(RandomGenerator random) {
        Signal squeaks = squeak(line(1500).to(0.035, 2050).to(0.065, 2750), random)
                .plus(
                        0.125,
                        squeak(line(1600).to(0.035, 2200).to(0.06, 2900), random)
                                .times(0.85))
                .plus(
                        0.26,
                        squeak(
                                line(1650)
                                        .to(0.035, 2400)
                                        .to(0.07, 2600)
                                        .to(0.1, 2400)
                                        .to(0.135, 1800),
                                random));
        return Echoes.around(squeaks, random);
    }

    /** Built on a whistle, as the upper harmonics of a {@link Larynx} would alias at this pitch. */
    private static Signal squeak(Curve.Line pitch, RandomGenerator random) {
        double seconds = pitch.end();
        Curve stray = Curve.wander(seconds, 500, random);
        Curve unsteady = time -> pitch.at(time) * (1 + (0.035 * stray.at(time)));
        Signal breath = Signal.noise(seconds, random).through(Filter.bandPass(pitch, 1.5));
        return Signal.sine(seconds, unsteady)
                .plus(Signal.sine(seconds, unsteady.times(2)).times(0.25))
                .plus(Signal.sine(seconds, unsteady.times(3)).times(0.08))
                .plus(breath.withRms(0.1))
                .shaped(line(0).to(0.01, 0.8).to(0.6 * seconds, 1).to(seconds, 0));
    }
}
