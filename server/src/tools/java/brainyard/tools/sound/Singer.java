package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.constant;
import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The sung words that answer a wrong move. */
final class Singer {
    private Singer() {}

    /** Two sung vowels a falling third apart, with a catch of the breath between them. */
    static Signal uhOh(RandomGenerator random) {
        Signal uh = sing(
                line(270).to(0.04, 311).to(0.15, 318),
                constant(700),
                constant(1280),
                line(0).to(0.015, 0.9).to(0.11, 1).to(0.15, 0),
                random);
        Signal oh = sing(
                line(262).to(0.08, 252).to(0.22, 240).to(0.36, 212),
                line(620).to(0.12, 540).to(0.32, 410),
                line(1120).to(0.12, 980).to(0.32, 800),
                line(0).to(0.02, 1).to(0.2, 0.8).to(0.36, 0),
                random);
        return uh.withRms(1).plus(0.22, oh.withRms(0.9));
    }

    /** A hum through the nose that opens into a falling "o". */
    static Signal no(RandomGenerator random) {
        return sing(
                line(175).to(0.1, 196).to(0.2, 172).to(0.36, 140),
                line(260).to(0.055, 270).to(0.09, 600).to(0.2, 560).to(0.36, 430),
                line(1550).to(0.06, 1500).to(0.13, 1100).to(0.34, 820),
                line(0).to(0.015, 0.4).to(0.06, 0.45).to(0.1, 1).to(0.24, 0.8).to(0.37, 0),
                random);
    }

    private static Signal sing(Curve pitch, Curve jaw, Curve tongue, Curve.Line level, RandomGenerator random) {
        return Larynx.clear(pitch)
                .buzz(level.end(), random)
                .through(Filter.formant(jaw, 5))
                .through(Filter.formant(tongue, 8))
                .through(Filter.boost(2650, 8, 12))
                .through(Filter.boost(3500, 8, 10))
                .shaped(level);
    }
}
