package brainyard.tools.sound;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** An immutable stretch of mono sound, with full scale at 1. Times are in seconds. */
final class Signal {
    static final int RATE = 48_000;
    static final Signal EMPTY = new Signal(new double[0]);

    private static final double FADE_OUT = 0.03;

    private final double[] samples;

    private Signal(double[] samples) {
        this.samples = samples;
    }

    /** Asks {@code wave} for each sample once and in order, so it may keep state. */
    static Signal of(double seconds, Curve wave) {
        double[] samples = new double[index(seconds)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = wave.at((double) i / RATE);
        }
        return new Signal(samples);
    }

    static Signal noise(double seconds, RandomGenerator random) {
        return of(seconds, time -> random.nextDouble(-1, 1));
    }

    /** The number of cycles that a tone of this pitch has completed by each moment. */
    static Signal cycles(double seconds, Curve pitch) {
        double[] samples = of(seconds, pitch.times(1.0 / RATE)).samples;
        for (int i = 1; i < samples.length; i++) {
            samples[i] += samples[i - 1];
        }
        return new Signal(samples);
    }

    static Signal sine(double seconds, Curve pitch) {
        Signal cycles = cycles(seconds, pitch);
        return of(seconds, time -> StrictMath.sin(2 * Math.PI * cycles.at(time)));
    }

    double seconds() {
        return (double) samples.length / RATE;
    }

    /** The nearest sample, or silence outside the signal. */
    double at(double time) {
        int index = index(time);
        return index >= 0 && index < samples.length ? samples[index] : 0;
    }

    double[] samples() {
        return samples.clone();
    }

    double peak() {
        return Arrays.stream(samples).map(Math::abs).max().orElse(0);
    }

    double timeOfMaximum() {
        int index = IntStream.range(0, samples.length)
                .reduce(0, (best, next) -> samples[next] > samples[best] ? next : best);
        return (double) index / RATE;
    }

    double power() {
        return Arrays.stream(samples).map(sample -> sample * sample).average().orElse(0);
    }

    Signal slice(double start, double seconds) {
        return of(seconds, time -> at(start + time));
    }

    /** Shorter, and higher in pitch and formants alike, as a tape played fast. */
    Signal spedUp(double factor) {
        return of(seconds() / factor, time -> interpolated(time * factor));
    }

    Signal plus(Signal other) {
        return plus(0, other);
    }

    /** Mixes in {@code other} from {@code start} on, growing to hold it. */
    Signal plus(double start, Signal other) {
        int offset = index(start);
        double[] mix = Arrays.copyOf(samples, Math.max(samples.length, offset + other.samples.length));
        for (int i = 0; i < other.samples.length; i++) {
            mix[offset + i] += other.samples[i];
        }
        return new Signal(mix);
    }

    Signal times(double gain) {
        return shaped(Curve.constant(gain));
    }

    Signal shaped(Curve envelope) {
        return of(seconds(), time -> at(time) * envelope.at(time));
    }

    Signal withPeak(double level) {
        return times(level / peak());
    }

    Signal withRms(double level) {
        return times(level / Math.sqrt(power()));
    }

    /** Rounds off the peaks, the more so the further {@code drive} is above 1. */
    Signal saturated(double drive) {
        Signal driven = withPeak(drive);
        return of(seconds(), time -> StrictMath.tanh(driven.at(time)));
    }

    Signal fadedOut() {
        return shaped(time -> Math.min(1, (seconds() - time) / FADE_OUT));
    }

    Signal through(Filter filter) {
        return filter.apply(this);
    }

    private double interpolated(double time) {
        double position = time * RATE;
        double whole = Math.floor(position);
        double before = at(whole / RATE);
        double after = at((whole + 1) / RATE);
        return before + ((position - whole) * (after - before));
    }

    private static int index(double time) {
        return (int) Math.round(time * RATE);
    }
}
