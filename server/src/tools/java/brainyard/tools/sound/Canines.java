package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.constant;
import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The calls of the fox, the dog and the wolf. */
final class Canines {
    private Canines() {}

    /** Tonal as the jaw opens and shuts, and rough in between, where the voice is pushed hardest. */
    static Signal woof(RandomGenerator random) {
        Curve pitch = line(290)
                .to(0.025, 410)
                .to(0.06, 480)
                .to(0.15, 460)
                .to(0.22, 350)
                .to(0.3, 260);
        Curve roughness =
                line(0.2).to(0.04, 0.18).to(0.07, 1).to(0.14, 1).to(0.18, 0.3).to(0.3, 0.7);
        Curve jaw = line(400)
                .to(0.03, 480)
                .to(0.07, 640)
                .to(0.13, 600)
                .to(0.21, 450)
                .to(0.3, 400);
        Curve lips = line(800).to(0.07, 1080).to(0.14, 1020).to(0.24, 820);
        Curve.Line level = line(0).to(0.008, 0.25)
                .to(0.035, 0.75)
                .to(0.07, 1)
                .to(0.15, 0.85)
                .to(0.2, 0.4)
                .to(0.25, 0.16)
                .to(0.3, 0);
        Signal voice = new Larynx(pitch, roughness.times(0.2), roughness.times(0.8), roughness.times(1.05))
                .buzz(level.end(), random)
                .through(Filter.formant(jaw, 2.2))
                .through(Filter.formant(lips, 3))
                .through(Filter.formant(constant(2600), 5))
                .shaped(level);
        Signal puff = Signal.noise(level.end(), random)
                .through(Filter.bandPass(constant(1400), 1))
                .through(Filter.lowPass(2600))
                .shaped(line(0).to(0.06, 1).to(0.16, 0.8).to(0.23, 0.6).to(level.end(), 0));
        return Echoes.around(voice.withRms(1).plus(puff.withRms(0.06)), random);
    }

    static Signal yaps(RandomGenerator random) {
        Signal first = yap(0.12, 720, random).times(0.9);
        return Echoes.around(first.plus(0.21, yap(0.14, 790, random)), random);
    }

    /** A round "a-woo": the voice breaks upwards as the jaw narrows, and wavers as it sinks. */
    static Signal howl(RandomGenerator random) {
        Curve melody = line(300)
                .to(0.04, 365)
                .to(0.11, 390)
                .to(0.16, 545)
                .to(0.25, 600)
                .to(0.44, 590)
                .to(0.58, 530)
                .to(0.68, 420);
        Curve pitch = melody.wavering(6, line(0).to(0.25, 0.002).to(0.5, 0.014));
        Curve jaw = line(800).to(0.1, 850).to(0.2, 640).to(0.68, 480);
        Curve lips = line(1350).to(0.1, 1300).to(0.22, 1080).to(0.68, 900);
        Curve.Line level = line(0).to(0.03, 0.7)
                .to(0.1, 0.85)
                .to(0.14, 0.6)
                .to(0.24, 1)
                .to(0.5, 0.9)
                .to(0.68, 0);
        Signal voice = new Larynx(pitch, constant(0.012), line(0.2).to(0.15, 0), constant(0.1))
                .buzz(level.end(), random)
                .through(Filter.formant(jaw, 2.5))
                .through(Filter.formant(lips, 3))
                .through(Filter.boost(2400, 4, 4))
                .shaped(level);
        return Echoes.around(voice, random);
    }

    /** A small throat: higher than the woof in pitch and formants, and at full voice almost at once. */
    private static Signal yap(double seconds, double topPitch, RandomGenerator random) {
        Curve arch = line(0.62)
                .to(0.02, 0.94)
                .to(0.35 * seconds, 1)
                .to(0.6 * seconds, 0.88)
                .to(seconds, 0.55);
        Curve roughness = line(1).to(0.025, 0.5).to(0.5 * seconds, 0.6).to(seconds, 1);
        Curve jaw = line(750).to(0.3 * seconds, 1300).to(0.6 * seconds, 1200).to(seconds, 700);
        Curve tongue = line(2500).to(0.4 * seconds, 2050).to(seconds, 1500);
        Curve level =
                line(0).to(0.006, 0.7).to(0.025, 1).to(0.55 * seconds, 0.8).to(seconds, 0);
        return new Larynx(arch.times(topPitch), roughness.times(0.07), roughness.times(0.3), roughness.times(0.5))
                .buzz(seconds, random)
                .through(Filter.highPass(800))
                .through(Filter.formant(jaw, 3))
                .through(Filter.formant(tongue, 4))
                .through(Filter.boost(3300, 3, 6))
                .saturated(1.2)
                .shaped(level);
    }
}
