package brainyard.tools.sound;

/** Gives monotone speech a melody and a rhythm by respacing its voice pulses, which keeps its vowels. */
final class Intonation {
    private Intonation() {}

    /**
     * @param monotone speech whose pulses are evenly spaced throughout, so that the highest one locates them all
     * @param melody the pitch at each moment of the result
     * @param rhythm the moment of {@code monotone} to be heard at each moment of the result
     */
    static Signal apply(Signal monotone, double monotonePitch, Curve melody, Curve.Line rhythm) {
        double period = 1 / monotonePitch;
        double highestPulse = monotone.timeOfMaximum();
        Curve window = time -> (1 - StrictMath.cos(Math.PI * time / period)) / 2;
        Signal spoken = Signal.EMPTY;
        for (double time = period; time < rhythm.end(); time += 1 / melody.at(time)) {
            double moment = rhythm.at(time);
            double nearestPulse = moment - Math.IEEEremainder(moment - highestPulse, period);
            Signal pulse = monotone.slice(nearestPulse - period, 2 * period).shaped(window);
            spoken = spoken.plus(time - period, pulse);
        }
        return spoken;
    }
}
