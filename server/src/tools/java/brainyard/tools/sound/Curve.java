package brainyard.tools.sound;

import java.util.random.RandomGenerator;

/** A value that changes with time, such as a pitch or a level. Times are in seconds. */
@FunctionalInterface
interface Curve {
    double at(double time);

    static Curve constant(double value) {
        return time -> value;
    }

    /** Begins a line at {@code value}, to be continued with {@link Line#to}. */
    static Line line(double value) {
        return new Line(constant(value), 0);
    }

    /** Rises from 0 over {@code attack}, while falling by a factor of e every {@code decay}. */
    static Curve struck(double attack, double decay) {
        return time -> Math.min(1, time / attack) * StrictMath.exp(-time / decay);
    }

    /** Wanders between -1 and 1 for {@code seconds}, turning {@code turnsPerSecond} times a second. */
    static Curve wander(double seconds, double turnsPerSecond, RandomGenerator random) {
        double[] turns =
                random.doubles((int) (seconds * turnsPerSecond) + 2, -1, 1).toArray();
        return time -> {
            double position = time * turnsPerSecond;
            int turn = (int) position;
            return turns[turn] + ((position - turn) * (turns[turn + 1] - turns[turn]));
        };
    }

    default Curve times(double factor) {
        return time -> at(time) * factor;
    }

    /** Swings above and below this curve by the fraction {@code depth}. */
    default Curve wavering(double swingsPerSecond, Curve depth) {
        return time -> at(time) * (1 + (depth.at(time) * StrictMath.sin(2 * Math.PI * swingsPerSecond * time)));
    }

    /** Straight segments joined end to end, holding the last value from {@code end} on. */
    record Line(Curve segments, double end) implements Curve {
        Line to(double time, double value) {
            double start = at(end);
            double slope = (value - start) / (time - end);
            return new Line(now -> now <= end ? at(now) : start + (slope * (now - end)), time);
        }

        @Override
        public double at(double time) {
            return segments.at(Math.min(time, end));
        }
    }
}
