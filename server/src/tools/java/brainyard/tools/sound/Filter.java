package brainyard.tools.sound;

/** A second-order filter whose frequency, in hertz, may move with time. */
final class Filter {
    /** The highest Q at which a filter has no peak. */
    private static final double FLAT_Q = Math.sqrt(0.5);

    private final Curve frequency;
    private final double q;
    private final double lowGain;
    private final double bandGain;
    private final double highGain;

    /** Passes the given gains of what lies below, at and above {@code frequency}. */
    private Filter(Curve frequency, double q, double lowGain, double bandGain, double highGain) {
        this.frequency = frequency;
        this.q = q;
        this.lowGain = lowGain;
        this.bandGain = bandGain;
        this.highGain = highGain;
    }

    static Filter lowPass(double frequency) {
        return new Filter(Curve.constant(frequency), FLAT_Q, 1, 0, 0);
    }

    static Filter highPass(double frequency) {
        return highPass(frequency, FLAT_Q);
    }

    static Filter highPass(double frequency, double q) {
        return new Filter(Curve.constant(frequency), q, 0, 0, 1);
    }

    static Filter bandPass(Curve frequency, double q) {
        return new Filter(frequency, q, 0, 1, 0);
    }

    /** One resonance of a throat: flat below {@code frequency}, a gain of {@code q} at it, and falling above. */
    static Filter formant(Curve frequency, double q) {
        return new Filter(frequency, q, 1, 0, 0);
    }

    static Filter boost(double frequency, double q, double gain) {
        return boost(Curve.constant(frequency), q, gain);
    }

    static Filter boost(Curve frequency, double q, double gain) {
        return new Filter(frequency, q, 1, gain, 1);
    }

    static Filter highShelf(double frequency, double gain) {
        return new Filter(Curve.constant(frequency), FLAT_Q, 1, Math.sqrt(gain), gain);
    }

    Signal apply(Signal input) {
        return Signal.of(input.seconds(), new Response(input));
    }

    /** The state-variable form, which stays stable however fast the frequency moves. */
    private final class Response implements Curve {
        private final Signal input;
        private double bandState;
        private double lowState;

        Response(Signal input) {
            this.input = input;
        }

        @Override
        public double at(double time) {
            double step = StrictMath.tan(Math.PI * frequency.at(time) / Signal.RATE);
            double feedback = step + (1 / q);
            double high = (input.at(time) - (feedback * bandState) - lowState) / (1 + (step * feedback));
            double band = bandState + (step * high);
            double low = lowState + (step * band);
            bandState = band + (step * high);
            lowState = low + (step * band);
            return (lowGain * low) + (bandGain * band / q) + (highGain * high);
        }
    }
}
