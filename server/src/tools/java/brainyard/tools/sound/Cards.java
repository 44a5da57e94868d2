package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The sounds of playing cards. */
final class Cards {
    private Cards() {}

    /** Cards leave the thumbs faster and faster, and then the deck is knocked square. */
    static Signal riffle(RandomGenerator random) {
        Curve gap = line(0.03).to(0.16, 0.018).to(0.46, 0.012);
        Curve.Line level = line(0.6).to(0.14, 1).to(0.36, 0.9).to(0.47, 0.35);
        Signal riffle = slide(line(0).to(0.25, 0.08).to(0.5, 0), line(1800).to(0.5, 3000), random);
        for (double time = 0; time < level.end(); time += gap.at(time) * random.nextDouble(0.75, 1.25)) {
            Signal card = Crackle.snap(random.nextDouble(1600, 3400), 0.0018, random);
            riffle = riffle.plus(time, card.times(level.at(time) * random.nextDouble(0.6, 1)));
        }
        return riffle.plus(0.53, pat(random)).saturated(1.3);
    }

    /** A corner springs free, the card sweeps over, and it lands. */
    static Signal flip(RandomGenerator random) {
        return Crackle.snap(2800, 0.002, random)
                .times(0.6)
                .plus(slide(line(0).to(0.04, 0.5).to(0.07, 0), line(1200).to(0.07, 3000), random))
                .plus(0.062, pat(random))
                .saturated(1.3);
    }

    static Signal deal(RandomGenerator random) {
        return slide(
                        line(0).to(0.012, 0.4).to(0.06, 0.6).to(0.135, 0.05),
                        line(3200).to(0.135, 1500),
                        random)
                .plus(0.125, pat(random));
    }

    private static Signal slide(Curve.Line level, Curve frequency, RandomGenerator random) {
        return Signal.noise(level.end(), random)
                .through(Filter.bandPass(frequency, 1.1))
                .withPeak(1)
                .shaped(level);
    }

    private static Signal pat(RandomGenerator random) {
        return Crackle.snap(600, 0.01, random)
                .plus(Crackle.snap(1900, 0.004, random).times(0.7))
                .withPeak(1);
    }
}
