package brainyard.work;

import java.util.function.Supplier;

/** Makes slow work wait its turn, so that one visitor's never holds up another's move. A job runs on the caller's thread. */
public interface Turns {
    /** For an edition that serves one request at a time. */
    Turns AT_ONCE = new Turns() {
        @Override
        public <T> T in(Lane lane, Supplier<T> job) {
            return job.get();
        }

        @Override
        public <T> T oneAtATime(String owner, Supplier<T> job) {
            return job.get();
        }
    };

    /** The job must not itself wait for a lane. */
    <T> T in(Lane lane, Supplier<T> job);

    /** One owner's jobs run one after another, so that nobody can fill a lane. */
    <T> T oneAtATime(String owner, Supplier<T> job);

    default <T> T in(Lane lane, String owner, Supplier<T> job) {
        return oneAtATime(owner, () -> in(lane, job));
    }
}
