package brainyard.support;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Game;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import java.time.Instant;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A match that a test plays on, a second a move. */
public final class Playing<M, V> {
    private final Set<Integer> allSeats;
    private Match<M, V> match;
    private Instant now = Instant.EPOCH;

    public <O, S> Playing(Game<O, S, M, V> game, O options, int seats) {
        this(game, options, Seating.SHARED, seats);
    }

    public <O, S> Playing(Game<O, S, M, V> game, O options, Seating seating, int seats) {
        match = game.start(game.rulesVersion(), game.setUp(options, seating, seats, new Random(1)), seating, seats);
        allSeats = IntStream.range(0, seats).boxed().collect(toSet());
    }

    public V play(int seat, M move) {
        now = now.plusSeconds(1);
        match = match.play(seat, move, now).orRefuse();
        return match.reply(allSeats, seat);
    }

    public V handle(TableEvent event) {
        match = match.handle(event, now).orRefuse();
        return view();
    }

    public void assertRefused(int seat, M move, String reason) {
        assertThat(match.play(seat, move, now))
                .isInstanceOfSatisfying(
                        Outcome.Refused.class,
                        refused -> assertThat(refused.reason().toString()).contains(reason));
    }

    public V view() {
        return match.view(allSeats);
    }

    public Match<M, V> match() {
        return match;
    }
}
