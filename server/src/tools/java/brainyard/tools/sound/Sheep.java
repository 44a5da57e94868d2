package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.constant;
import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The call of the sheep. */
final class Sheep {
    private static final double QUAVERS_PER_SECOND = 11;

    private Sheep() {}

    /** The lips part on a "b", and then pitch and level quaver together, which makes a vowel a bleat. */
    static Signal baa(RandomGenerator random) {
        Curve quaver = line(0).to(0.07, 0.1).to(0.18, 1);
        Curve pitch = line(185)
                .to(0.07, 238)
                .to(0.3, 242)
                .to(0.47, 228)
                .to(0.58, 195)
                .wavering(QUAVERS_PER_SECOND, quaver.times(0.055));
        Curve jaw = line(280).to(0.025, 320).to(0.06, 800).to(0.45, 860).to(0.58, 720);
        Curve tongue = line(1100).to(0.025, 1200).to(0.08, 1900).to(0.58, 1800);
        Curve.Line level = line(0).to(0.008, 0.3)
                .to(0.025, 0.35)
                .to(0.045, 1)
                .to(0.44, 0.85)
                .to(0.58, 0);
        Signal voice = new Larynx(
                        pitch, constant(0.012), line(0.3).to(0.15, 0.1).to(0.58, 0.25), constant(0.12))
                .buzz(level.end(), random)
                .through(Filter.formant(jaw, 3.5))
                .through(Filter.formant(tongue, 6))
                .through(Filter.boost(2800, 6, 14))
                .through(Filter.boost(3900, 5, 16))
                .through(Filter.highShelf(1800, 4))
                .saturated(1.6)
                .shaped(level.wavering(QUAVERS_PER_SECOND, quaver.times(0.45)));
        return Echoes.around(voice, random);
    }
}
