package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.util.List;
import java.util.random.RandomGenerator;

/** The musical rewards, both in C major so that they may overlap. */
final class Tunes {
    private static final double G4 = 392.00;
    private static final double C5 = 523.25;
    private static final double E5 = 659.26;
    private static final double G5 = 783.99;
    private static final double C6 = 1046.50;
    private static final double G6 = 1567.98;
    private static final List<Mode> CHIME_BAR =
            List.of(new Mode(1, 1, 0.1), new Mode(2, 0.2, 0.06), new Mode(2.76, 0.22, 0.035));

    private Tunes() {}

    /** A bugle climbs the chord, steps back, and lands on all of it under a chime. */
    static Signal fanfare(RandomGenerator random) {
        Signal chord = horn(G5, 0.52, random)
                .plus(horn(E5, 0.52, random).times(0.5))
                .plus(horn(C5, 0.52, random).times(0.6))
                .plus(chime(C6, 0.5));
        return horn(G4, 0.1, random)
                .plus(0.1, horn(C5, 0.1, random))
                .plus(0.2, horn(E5, 0.1, random))
                .plus(0.3, horn(G5, 0.17, random))
                .plus(0.5, horn(E5, 0.1, random))
                .plus(0.6, chord.times(0.9));
    }

    static Signal risingChime() {
        return chime(C6, 0.35).times(0.8).plus(0.085, chime(G6, 0.38));
    }

    private static Signal chime(double pitch, double seconds) {
        return Mode.strike(CHIME_BAR, pitch, 0.002, seconds);
    }

    /** Brass scoops up to its note, and is brighter the harder it is blown. */
    private static Signal horn(double pitch, double seconds, RandomGenerator random) {
        Curve scoop = line(0.97).to(0.025, 1);
        Curve effort = line(0).to(0.015, 1).to(0.55 * seconds, 0.8).to(seconds, 0);
        return Larynx.clear(scoop.times(pitch))
                .buzz(seconds, random)
                .through(Filter.formant(time -> pitch + (1800 * effort.at(time)), 1.2))
                .shaped(effort)
                .withPeak(1);
    }
}
