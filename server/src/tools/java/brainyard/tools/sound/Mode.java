package brainyard.tools.sound;

import java.util.List;

/**
 * One way in which a struck object rings.
 *
 * @param ratio its frequency over the object's pitch
 * @param level its amplitude
 * @param decay the seconds in which it falls by a factor of e
 */
record Mode(double ratio, double level, double decay) {
    /** A longer {@code attack} is a softer blow. */
    static Signal strike(List<Mode> modes, double pitch, double attack, double seconds) {
        return modes.stream()
                .map(mode -> mode.ring(pitch, attack, seconds))
                .reduce(Signal.EMPTY, Signal::plus)
                .fadedOut();
    }

    private Signal ring(double pitch, double attack, double seconds) {
        return Signal.sine(seconds, Curve.constant(pitch * ratio))
                .shaped(Curve.struck(attack, decay).times(level));
    }
}
