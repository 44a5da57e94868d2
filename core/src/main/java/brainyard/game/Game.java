package brainyard.game;

import java.util.Random;

/**
 * A kind of game: how a match of it is set up and started.
 *
 * @param <O> what the players may choose beforehand
 * @param <S> the stored set-up, which holds every outcome of chance, so that play and replay need none
 * @param <M> a move
 * @param <V> what a viewer may see
 */
public interface Game<O, S, M, V> {
    /** The game's name in addresses, the API and the database. */
    String id();

    /** The version of the rules for new matches, from 1. It is raised whenever a stored log would replay differently. */
    int rulesVersion();

    /** How many players can share one device. */
    int mostSharedSeats();

    Class<O> optionsType();

    Class<S> setupType();

    Class<M> moveType();

    Class<? extends Result> resultType();

    /** The move that gives up. */
    M resignation();

    /**
     * Settles everything that is left to chance or to a search. May be slow.
     *
     * @throws Refusal if no match can be played with these options
     */
    S setUp(O options, Seating seating, int mostSeats, Random random);

    default Effort effortToSetUp(O options) {
        return Effort.SLIGHT;
    }

    default Effort effortToStart(S setup) {
        return Effort.SLIGHT;
    }

    default Label label(S setup) {
        return Label.NONE;
    }

    /**
     * The match before its first move. With a device each it is open, and may have no seat yet. May be slow.
     *
     * @param rules any version up to {@link #rulesVersion}, since a stored match keeps the rules that it began with
     */
    Match<M, V> start(int rules, S setup, Seating seating, int seats);
}
