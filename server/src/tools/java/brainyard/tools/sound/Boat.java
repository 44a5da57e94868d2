package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.constant;
import static brainyard.tools.sound.Curve.line;

import java.util.List;
import java.util.random.RandomGenerator;

/** The sounds of the rowing boat. */
final class Boat {
    private static final List<Mode> HULL = List.of(
            new Mode(1, 0.6, 0.04),
            new Mode(2.2, 1, 0.034),
            new Mode(3.05, 0.8, 0.024),
            new Mode(4.4, 0.5, 0.016),
            new Mode(6.3, 0.3, 0.01));

    private Boat() {}

    /** Heel, then toe. */
    static Signal step(RandomGenerator random) {
        return knock(205, random).plus(0.075, knock(228, random).times(0.5));
    }

    static Signal oarStroke(RandomGenerator random) {
        return dip(random)
                .plus(0.04, swirl(random))
                .plus(0.35, Bubble.rising(1250, 0.012).times(0.4))
                .plus(0.41, Bubble.rising(1700, 0.009).times(0.28))
                .plus(0.46, Bubble.rising(1420, 0.011).times(0.2));
    }

    private static Signal knock(double pitch, RandomGenerator random) {
        return Mode.strike(HULL, pitch, 0.002, 0.16)
                .plus(Crackle.snap(1100, 0.006, random).times(0.6));
    }

    private static Signal dip(RandomGenerator random) {
        Signal splash = Signal.noise(0.15, random)
                .through(Filter.bandPass(constant(2200), 0.8))
                .shaped(Curve.struck(0.008, 0.03));
        return splash.withPeak(0.45).plus(0.008, Bubble.rising(440, 0.022).times(0.65));
    }

    private static Signal swirl(RandomGenerator random) {
        Curve.Line pull = line(0).to(0.11, 1).to(0.2, 0.7).to(0.34, 0);
        Signal water = Signal.noise(pull.end(), random)
                .through(Filter.bandPass(line(550).to(0.14, 1100).to(pull.end(), 700), 1.5))
                .withRms(0.08);
        for (int i = 0; i < 45; i++) {
            double pitch = 450 * StrictMath.pow(2, random.nextDouble(2.5));
            Signal bubble = Bubble.rising(pitch, 7 / pitch).times(random.nextDouble(0.04, 0.24));
            water = water.plus(random.nextDouble(0.28), bubble);
        }
        return water.shaped(pull);
    }
}
