package brainyard.guess;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.game.InJson;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer may see of a Guess What? table. Scores, tries and resignations are listed by seat.
 *
 * @param studyEndsAt when the piles will turn down, while they are studied against the clock
 * @param rankOnly the seats that name only the rank
 * @param piles a face-down card is null
 * @param last shown until the next guess or deal
 * @param guesses each seat's tries, once the game is over
 * @param outcome only in the reply to the guess that ends the game
 */
@InJson
public record GuessView(
        Settings settings,
        boolean training,
        Phase phase,
        Optional<Instant> studyEndsAt,
        List<List<@Nullable Card>> piles,
        @Nullable Integer dealer,
        @Nullable Card dealt,
        @Nullable Place ask,
        List<Integer> scores,
        List<Integer> tries,
        List<Integer> triesLeft,
        List<Boolean> resigned,
        List<Integer> rankOnly,
        @Nullable ShownCard last,
        Optional<List<List<ShownCard>>> guesses,
        Optional<ShownCard> outcome,
        Optional<SeparateState> apart) {

    /** A card that has been shown. With no guess of the viewer's to go with it, the seat and the guess are null. */
    public record ShownCard(
            @Nullable Integer seat,
            int pile,
            int position,
            Card card,
            @Nullable CardOrRank guess,
            boolean right) {
        public static ShownCard of(int seat, Try made) {
            return new ShownCard(seat, made.pile(), made.position(), made.card(), made.guess(), made.right());
        }

        static ShownCard unanswered(Place place, Card card) {
            return new ShownCard(null, place.pile(), place.position(), card, null, false);
        }

        public Place place() {
            return new Place(pile, position);
        }
    }

    /**
     * What is added with a device each.
     *
     * @param step names what the table is waiting for
     * @param answer the viewer's own, while others have yet to give theirs
     */
    public record SeparateState(String step, Optional<CardOrRank> answer) {}

    /** The part of a view that depends on how the table is seated. */
    record Moment(
            Phase phase,
            Optional<Instant> studyEndsAt,
            boolean faceUp,
            @Nullable Integer dealer,
            @Nullable Card dealt,
            @Nullable Place ask,
            @Nullable ShownCard last,
            Optional<SeparateState> apart) {}

    static GuessView of(
            GuessGame.Setup setup, Moment moment, List<Scorecard> cards, ToIntFunction<Scorecard> triesLeft) {
        Optional<List<List<ShownCard>>> guesses = Optional.of(cards)
                .filter(all -> moment.phase() == Phase.OVER)
                .map(all -> IntStream.range(0, all.size())
                        .mapToObj(seat -> all.get(seat).tries().stream()
                                .map(made -> ShownCard.of(seat, made))
                                .toList())
                        .toList());
        return new GuessView(
                setup.settings(),
                setup.training(),
                moment.phase(),
                moment.studyEndsAt(),
                moment.faceUp() ? setup.layout().piles() : setup.layout().faceDown(),
                moment.dealer(),
                moment.dealt(),
                moment.ask(),
                cards.stream().map(Scorecard::score).toList(),
                cards.stream().map(card -> card.tries().size()).toList(),
                cards.stream()
                        .map(card -> card.resigned() ? 0 : triesLeft.applyAsInt(card))
                        .toList(),
                cards.stream().map(Scorecard::resigned).toList(),
                setup.rankOnly(),
                moment.last(),
                guesses,
                Optional.empty(),
                moment.apart());
    }

    public boolean faceUp() {
        return piles.get(0).get(0) != null;
    }

    /** The question that is sure to follow the present one at once. With a device each, the others come in between. */
    public Optional<Place> followingAsk() {
        return ask == null || apart.isPresent() || ask.pile() + 1 == settings.piles()
                ? Optional.empty()
                : Optional.of(new Place(ask.pile() + 1, ask.position()));
    }

    /** With the outcome, if the mover's guess has ended the game. */
    GuessView asReplyTo(Scorecard mover) {
        Optional<ShownCard> ending =
                Optional.ofNullable(last).filter(verdict -> phase == Phase.OVER && !mover.resigned());
        return new GuessView(
                settings,
                training,
                phase,
                studyEndsAt,
                piles,
                dealer,
                dealt,
                ask,
                scores,
                tries,
                triesLeft,
                resigned,
                rankOnly,
                last,
                guesses,
                ending,
                apart);
    }
}
