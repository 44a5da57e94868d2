package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.util.List;
import java.util.random.RandomGenerator;

/** The sounds of the cabbage, the cheese and the sack of corn. */
final class Food {
    private static final List<Mode> KERNEL = List.of(new Mode(1, 1, 0.009), new Mode(1.7, 0.4, 0.005));

    private Food() {}

    /** Layers of leaf break in turn, inside a mouth whose resonance falls as it closes. */
    static Signal crunch(RandomGenerator random) {
        return Crackle.cluster(0.05, 30, random)
                .times(0.8)
                .plus(0.075, Crackle.cluster(0.1, 55, random))
                .plus(0.205, Crackle.cluster(0.07, 36, random).times(0.9))
                .plus(0.3, Crackle.cluster(0.12, 50, random).shaped(line(0.7).to(0.13, 0.15)))
                .through(Filter.boost(line(1150).to(0.42, 650), 4, 4))
                .through(Filter.boost(2700, 3, 1.5))
                .through(Filter.lowPass(5000))
                .saturated(1.3);
    }

    /** Pressed, then let go with a suck and a plop. */
    static Signal squelch(RandomGenerator random) {
        Signal press = ooze(line(1700).to(0.08, 1000).to(0.22, 520), random);
        Signal release = ooze(line(550).to(0.07, 850).to(0.15, 1800), random);
        return press.plus(0.2, release.times(0.8))
                .plus(0.34, Bubble.rising(480, 0.02).times(0.9))
                .through(Filter.lowPass(2600))
                .saturated(1.2);
    }

    static Signal rustleAndPops(RandomGenerator random) {
        return shake(0.15, random)
                .times(0.8)
                .plus(0.13, shake(0.2, random))
                .plus(0.33, pop(620, random))
                .plus(0.44, pop(860, random).times(0.85))
                .plus(0.51, pop(730, random))
                .saturated(1.4);
    }

    /** Tiny bubbles squeezed through a gap, whose {@code resonance} moves as it changes shape. */
    private static Signal ooze(Curve.Line resonance, RandomGenerator random) {
        double seconds = resonance.end();
        Curve stickAndSlip = Curve.wander(seconds, 110, random);
        Signal paste = Signal.noise(seconds, random)
                .shaped(time -> 1 + stickAndSlip.at(time))
                .through(Filter.bandPass(resonance, 5))
                .through(Filter.boost(resonance.times(2.3), 5, 6))
                .withRms(0.2);
        for (double time = 0; time < seconds; time += random.nextDouble(0.004, 0.02)) {
            double pitch = resonance.at(time) * random.nextDouble(0.7, 1.6);
            paste = paste.plus(time, Bubble.rising(pitch, 4 / pitch).times(random.nextDouble(0.2, 0.8)));
        }
        return paste.shaped(line(0).to(0.02, 0.8).to(0.6 * seconds, 1).to(seconds + 0.02, 0));
    }

    /** Coarse cloth over dry kernels. */
    private static Signal shake(double seconds, RandomGenerator random) {
        Signal cloth =
                Signal.noise(seconds, random).through(Filter.bandPass(line(2200).to(seconds, 3800), 0.9));
        Signal kernels = Crackle.cluster(seconds, 70, random).through(Filter.highPass(1500));
        return cloth.withRms(0.1)
                .plus(kernels.withRms(0.12))
                .shaped(line(0).to(0.3 * seconds, 1).to(0.55 * seconds, 0.8).to(seconds, 0));
    }

    /** The husk cracks, and the hollow behind it rings. */
    private static Signal pop(double pitch, RandomGenerator random) {
        return Crackle.snap(2.5 * pitch, 0.003, random).times(0.7).plus(Mode.strike(KERNEL, pitch, 0.0005, 0.07));
    }
}
