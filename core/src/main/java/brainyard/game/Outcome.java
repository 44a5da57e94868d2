package brainyard.game;

import brainyard.text.Message;
import java.util.function.Function;

/** What came of a move: the next state, or the reason why the rules forbid it. */
public sealed interface Outcome<T> {
    record Played<T>(T next) implements Outcome<T> {}

    record Refused<T>(Message reason) implements Outcome<T> {}

    static <T> Outcome<T> played(T next) {
        return new Played<>(next);
    }

    /** The reason is for the player, and so must hold no secret. */
    static <T> Outcome<T> refused(Message reason) {
        return new Refused<>(reason);
    }

    default <U> Outcome<U> map(Function<T, U> change) {
        return this instanceof Refused<T> refused
                ? refused(refused.reason())
                : played(change.apply(((Played<T>) this).next()));
    }

    /** The next state, or a {@link Refusal} thrown with the reason. */
    default T orRefuse() {
        if (this instanceof Refused<T> refused) {
            throw Refusal.againstRules(refused.reason());
        }
        return ((Played<T>) this).next();
    }
}
