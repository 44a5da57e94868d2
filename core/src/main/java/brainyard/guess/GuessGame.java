package brainyard.guess;

import brainyard.cards.CardOrRank;
import brainyard.game.Game;
import brainyard.game.InJson;
import brainyard.game.Label;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Refusal;
import brainyard.game.Seating;
import brainyard.game.Seats;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Guess What?: study piles of cards, then name the card at each position that is dealt. */
public final class GuessGame implements Game<GuessGame.Options, GuessGame.Setup, GuessMove, GuessView> {
    /**
     * What the players may choose.
     *
     * @param rankOnly the seats that name only the rank
     * @param training whether the game counts on a lone player's training ladder
     * @param suggested whether the ladder chose its level, and not the player
     */
    @InJson
    public record Options(
            Optional<Integer> piles,
            Optional<Integer> positions,
            Optional<Cut> cut,
            Optional<Integer> studySeconds,
            Optional<List<Integer>> rankOnly,
            Optional<Boolean> training,
            Optional<Boolean> suggested) {}

    @InJson
    public record Setup(
            Settings settings, List<Integer> rankOnly, boolean training, Optional<Boolean> suggested, Layout layout) {
        Setup withRankOnly(int seat) {
            return rankOnly.contains(seat)
                    ? this
                    : new Setup(settings, Seats.plus(rankOnly, seat), training, suggested, layout);
        }

        /** GuessText.optionsRanksOnly() follows its players to their new seats. */
        Options rematchOptions(List<Integer> staying) {
            return settings.asOptions(
                    IntStream.range(0, staying.size())
                            .filter(seat -> rankOnly.contains(staying.get(seat)))
                            .boxed()
                            .toList(),
                    training);
        }

        /** The try that this guess makes. Of a seat that guesses ranks only, just the rank is taken. */
        Outcome<Try> tryOf(int seat, GuessMove.Guess guess, Place place, Duration took) {
            boolean whole = !rankOnly.contains(seat);
            if (whole && guess.card().isEmpty()) {
                return Outcome.refused(ErrorText.suitMissing());
            }
            CardOrRank answer =
                    whole ? guess.answer() : CardOrRank.of(guess.answer().rank());
            return Outcome.played(new Try(place.pile(), place.position(), layout.at(place), answer, took.toMillis()));
        }
    }

    @Override
    public String id() {
        return "guess";
    }

    @Override
    public int rulesVersion() {
        return 2;
    }

    @Override
    public int mostSharedSeats() {
        return 6;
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
    public Class<GuessMove> moveType() {
        return GuessMove.class;
    }

    @Override
    public Class<GuessResult> resultType() {
        return GuessResult.class;
    }

    @Override
    public GuessMove resignation() {
        return new GuessMove.Resign();
    }

    @Override
    public Setup setUp(Options options, Seating seating, int seats, Random random) {
        Settings settings = new Settings(
                options.piles().orElse(1),
                options.positions().orElse(Settings.MOST_POSITIONS),
                options.cut().orElse(Cut.FAIR),
                options.studySeconds());
        Refusal.require(seating == Seating.SEPARATE || seats <= settings.positions(), ErrorText.tooFewPositions(seats));
        List<Integer> rankOnly = options.rankOnly().orElse(List.of());
        rankOnly.forEach(seat -> Refusal.requireRange(FieldText.rankOnlySeat(), seat, 0, seats - 1));
        boolean training = options.training().orElse(false);
        Refusal.require(!training || (seats == 1 && rankOnly.isEmpty()), ErrorText.trainingNotAlone());
        return new Setup(
                settings,
                rankOnly.stream().distinct().toList(),
                training,
                options.suggested(),
                Layout.shuffled(settings, random));
    }

    @Override
    public Label label(Setup setup) {
        return new Label(Optional.of(setup.settings().size()), Optional.empty());
    }

    @Override
    public Match<GuessMove, GuessView> start(int rules, Setup setup, Seating seating, int seats) {
        return seating == Seating.SEPARATE
                ? SeparateMatch.start(rules, setup, seats)
                : new SharedMatch(setup, Turn.FIRST, Collections.nCopies(seats, Scorecard.BLANK));
    }
}
