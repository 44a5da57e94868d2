package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.util.random.RandomGenerator;

/** The call of the cat. */
final class Cat {
    private Cat() {}

    /** A hum that opens through "ee" to "ah" and rounds to "oo", under one arch of pitch. */
    static Signal miaow(RandomGenerator random) {
        Curve pitch = line(470)
                .to(0.07, 590)
                .to(0.16, 720)
                .to(0.26, 760)
                .to(0.38, 700)
                .to(0.5, 580)
                .to(0.61, 440);
        Curve jaw = line(500)
                .to(0.05, 550)
                .to(0.12, 850)
                .to(0.25, 1550)
                .to(0.36, 1450)
                .to(0.5, 900)
                .to(0.61, 600);
        Curve tongue = line(2400)
                .to(0.1, 3400)
                .to(0.18, 3200)
                .to(0.32, 2400)
                .to(0.48, 1600)
                .to(0.61, 1200);
        Curve roughness = line(0.6).to(0.1, 0.3).to(0.28, 0.6).to(0.45, 0.4).to(0.61, 1);
        Curve.Line level = line(0).to(0.015, 0.3)
                .to(0.06, 0.4)
                .to(0.12, 0.8)
                .to(0.26, 1)
                .to(0.46, 0.7)
                .to(0.61, 0);
        Signal voice = new Larynx(pitch, roughness.times(0.03), roughness.times(0.06), roughness.times(0.15))
                .buzz(level.end(), random)
                .through(Filter.highPass(800))
                .through(Filter.formant(jaw, 3))
                .through(Filter.formant(tongue, 6))
                .through(Filter.highShelf(2200, 4))
                .shaped(level);
        return Echoes.around(voice, random);
    }
}
