package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

import java.io.IOException;

/** What the people say. */
final class Greetings {
    private static final double MONOTONE_PITCH = 160;
    private static final double STRETCH = 1.15;

    /** A child's shorter throat raises every formant. Much beyond this, pocketsphinx mishears the words. */
    private static final double CHILD_FORMANT_RISE = 1.06;

    private static final Filter PRESENCE = Filter.boost(1500, 0.6, 1.7);

    private Greetings() {}

    /** Lifts on "Hey" and falls through "there" to a small upturn, as a greeting does. */
    static Signal heyThere() throws IOException, InterruptedException {
        Signal words = Flite.MAN.monotone("Hey there", MONOTONE_PITCH, STRETCH);
        Curve melody = line(145)
                .to(0.075, 145)
                .to(0.15, 165)
                .to(0.2, 165)
                .to(0.33, 135)
                .to(0.45, 119)
                .to(0.53, 115)
                .to(0.62, 124);
        // Skips the silence before the words, draws out "Hey" and hurries the "th".
        Curve.Line rhythm =
                line(0.31).to(0.075, 0.385).to(0.22, 0.505).to(0.29, 0.59).to(0.65, 0.95);
        Curve clearerHAndR =
                line(0).to(0.005, 3).to(0.05, 3).to(0.075, 1).to(0.42, 1).to(0.52, 2);
        return Intonation.apply(words, MONOTONE_PITCH, melody, rhythm)
                .shaped(clearerHAndR)
                .through(Filter.highPass(200))
                .through(PRESENCE);
    }

    /** A girl's voice, which leaps up on the second syllable and falls away. */
    static Signal hello() throws IOException, InterruptedException {
        Curve melody =
                line(270).to(0.1, 276).to(0.2, 322).to(0.28, 328).to(0.42, 260).to(0.55, 244);
        // Hurries the "l", on which flite lingers.
        Curve.Line rhythm =
                line(0.2).to(0.06, 0.268).to(0.125, 0.33).to(0.23, 0.6).to(0.55, 0.88);
        Curve clearerH = line(0).to(0.03, 1.5).to(0.075, 1);
        return asChild("Hello", melody, rhythm)
                .shaped(clearerH)
                .through(Filter.highPass(200))
                .through(PRESENCE);
    }

    /** A boy's voice, about a third below the girl's. */
    static Signal hiThere() throws IOException, InterruptedException {
        Curve melody =
                line(225).to(0.15, 260).to(0.27, 245).to(0.35, 220).to(0.5, 200).to(0.62, 215);
        Curve.Line rhythm = line(0.23)
                .to(0.075, 0.316)
                .to(0.245, 0.485)
                .to(0.3, 0.541)
                .to(0.4, 0.65)
                .to(0.62, 0.82);
        Curve clearerHAndSoftEnd =
                line(0).to(0.01, 2).to(0.05, 2).to(0.075, 1).to(0.54, 1).to(0.63, 0.3);
        return asChild("Hi there", melody, rhythm)
                .shaped(clearerHAndSoftEnd)
                .through(Filter.highPass(300))
                .through(PRESENCE);
    }

    /** The values of {@code rhythm} are moments of flite's speech before it is sped up. */
    private static Signal asChild(String text, Curve melody, Curve.Line rhythm)
            throws IOException, InterruptedException {
        Signal words = Flite.WOMAN.monotone(text, MONOTONE_PITCH, STRETCH).spedUp(CHILD_FORMANT_RISE);
        var spedUpRhythm = new Curve.Line(rhythm.times(1 / CHILD_FORMANT_RISE), rhythm.end());
        return Intonation.apply(words, MONOTONE_PITCH * CHILD_FORMANT_RISE, melody, spedUpRhythm);
    }
}
