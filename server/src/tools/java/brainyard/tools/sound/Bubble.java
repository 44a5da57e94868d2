package brainyard.tools.sound;

import static brainyard.tools.sound.Curve.line;

/** The ring of a pocket of air in something wet. */
final class Bubble {
    private Bubble() {}

    /** A bubble's pitch climbs as it nears the surface, which is what makes it sound wet. */
    static Signal rising(double pitch, double decay) {
        double seconds = 5 * decay;
        return Signal.sine(seconds, line(pitch).to(seconds, 1.7 * pitch)).shaped(Curve.struck(0.001, decay));
    }
}
