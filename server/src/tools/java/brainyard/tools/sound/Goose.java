package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.constant;
import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The call of the goose. */
final class Goose {
    private Goose() {}

    static Signal honks(RandomGenerator random) {
        Signal first = honk(0.13, 330, random).times(0.9);
        return Echoes.around(first.plus(0.22, honk(0.19, 315, random)), random);
    }

    /** Raspy enough to pulse at half its pitch, and nasal from a narrow resonance on the third harmonic. */
    private static Signal honk(double seconds, double topPitch, RandomGenerator random) {
        Curve arch = line(0.78)
                .to(0.03, 0.96)
                .to(0.45 * seconds, 1)
                .to(0.7 * seconds, 0.96)
                .to(seconds, 0.72);
        Curve roughness = line(1).to(0.03, 0.3).to(0.65 * seconds, 0.3).to(seconds, 1);
        Curve level =
                line(0).to(0.012, 0.55).to(0.04, 1).to(0.72 * seconds, 0.9).to(seconds, 0);
        return new Larynx(arch.times(topPitch), roughness.times(0.05), constant(0.65), roughness.times(0.7))
                .buzz(seconds, random)
                .through(Filter.highPass(680))
                .through(Filter.boost(arch.times(3 * topPitch), 3, 3.2))
                .through(Filter.boost(1600, 5, 1.5))
                .through(Filter.boost(3200, 3, 1.6))
                .through(Filter.lowPass(5500))
                .saturated(1.2)
                .shaped(level);
    }
}
