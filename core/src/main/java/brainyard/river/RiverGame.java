package brainyard.river;

import brainyard.game.Effort;
import brainyard.game.Game;
import brainyard.game.InJson;
import brainyard.game.Label;
import brainyard.game.Match;
import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.util.Collections;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;

/** River Crossing: everyone tries the same puzzle unseen, and the fewest moves wins. */
public final class RiverGame implements Game<RiverGame.Options, RiverGame.Setup, RiverMove, RiverView> {
    public static final int HIGHEST_LIMIT = 999;

    /** The set-up of a table that chooses nothing. */
    public static final Setup USUAL =
            Setup.of(new Solver(new River(Puzzle.CLASSIC)), Optional.empty(), Optional.empty());

    @InJson
    public record Options(Optional<Puzzle> puzzle, Optional<Integer> limit, Optional<Source> source) {
        public static Options of(Puzzle puzzle, Optional<Source> source) {
            return new Options(Optional.of(puzzle), Optional.empty(), source);
        }
    }

    @InJson
    public record Setup(Puzzle puzzle, int par, int limit, Optional<Source> source) {
        /** Refuses a puzzle that cannot be played. Nothing in this game is left to chance, or depends on the number of players. */
        public static Setup of(Solver solver, Optional<Integer> chosenLimit, Optional<Source> source) {
            int par = solver.par().orElseThrow(() -> Refusal.againstRules(ErrorText.noSolution()));
            if (par > HIGHEST_LIMIT) {
                throw Refusal.againstRules(ErrorText.parTooHigh(par, HIGHEST_LIMIT, String.valueOf(par)));
            }
            int limit = chosenLimit.orElse(Math.min(2 * par + 1, HIGHEST_LIMIT));
            Refusal.requireRange(FieldText.moveLimit(), limit, par, HIGHEST_LIMIT);
            return new Setup(solver.river().puzzle(), par, limit, source);
        }
    }

    private final RecentSearches searches;
    private final UnaryOperator<Puzzle> recogniser;

    /** @param recogniser gives the built-in puzzle that a client has sent back in words, and any other puzzle as it is */
    public RiverGame(RecentSearches searches, UnaryOperator<Puzzle> recogniser) {
        this.searches = searches;
        this.recogniser = recogniser;
    }

    @Override
    public String id() {
        return "river";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public int mostSharedSeats() {
        return 2;
    }

    @Override
    public Class<Options> optionsType() {
        return Options.class;
    }

    @Override
    public Class<Setup> setupType() {
        return Setup.class;
    }

    @Override
    public Class<RiverMove> moveType() {
        return RiverMove.class;
    }

    @Override
    public Class<RiverResult> resultType() {
        return RiverResult.class;
    }

    @Override
    public RiverMove resignation() {
        return new RiverMove.Resign();
    }

    @Override
    public Effort effortToSetUp(Options options) {
        return Solver.effort(options.puzzle().orElse(Puzzle.CLASSIC).cast().size());
    }

    @Override
    public Effort effortToStart(Setup setup) {
        return Solver.effort(setup.puzzle().cast().size());
    }

    @Override
    public Setup setUp(Options options, Seating seating, int mostSeats, Random random) {
        Puzzle puzzle = options.puzzle().map(recogniser).orElse(Puzzle.CLASSIC);
        return Setup.of(searches.solver(new River(puzzle)), options.limit(), options.source());
    }

    @Override
    public Label label(Setup setup) {
        return setup.puzzle().equals(Puzzle.CLASSIC) && setup.source().isEmpty()
                ? Label.NONE
                : new Label(
                        Optional.of(setup.puzzle().heading()), setup.source().map(Source::toString));
    }

    @Override
    public Match<RiverMove, RiverView> start(int rules, Setup setup, Seating seating, int seats) {
        River river = new River(setup.puzzle());
        Optional<Solver> helper =
                seating == Seating.SHARED && seats == 1 ? Optional.of(searches.solver(river)) : Optional.empty();
        return new RiverMatch(
                setup,
                river,
                helper,
                seating,
                seating == Seating.SEPARATE,
                Collections.nCopies(seats, Attempt.WAITING));
    }
}
