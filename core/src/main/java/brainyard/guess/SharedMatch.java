package brainyard.guess;

import static brainyard.game.Outcome.played;
import static brainyard.game.Outcome.refused;

import brainyard.cards.Card;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Result;
import brainyard.game.Seats;
import brainyard.game.TableEvent;
import brainyard.text.ErrorText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game at a shared device: the players take turns to deal, and only the dealer guesses. */
record SharedMatch(GuessGame.Setup setup, Turn turn, List<Scorecard> cards) implements Match<GuessMove, GuessView> {

    @Override
    public Outcome<Match<GuessMove, GuessView>> play(int seat, GuessMove move, Instant now) {
        SharedMatch current = at(now);
        // A "ready" that crossed with the end of the clock asks for what has just happened.
        boolean crossed = move instanceof GuessMove.Ready && current.turn.phase() != turn.phase();
        return crossed ? played(current) : current.apply(seat, move, now);
    }

    @Override
    public Outcome<Match<GuessMove, GuessView>> handle(TableEvent event, Instant now) {
        return event instanceof TableEvent.Drop drop
                ? play(drop.seat(), new GuessMove.Resign(), now)
                : refused(ErrorText.separateOnly());
    }

    @Override
    public Optional<Instant> deadline() {
        return turn.deadline(setup.settings());
    }

    @Override
    public SharedMatch at(Instant now) {
        return with(turn.at(now, setup.settings()));
    }

    private Outcome<Match<GuessMove, GuessView>> apply(int seat, GuessMove move, Instant now) {
        if (finished()) {
            return refused(Phase.OVER.whatComesNext());
        }
        if (cards.get(seat).resigned()) {
            return refused(ErrorText.givenUp());
        }
        if (move instanceof GuessMove.Resign) {
            SharedMatch without = with(turn, seat, cards.get(seat).resign());
            return played(seat == turn.dealer() ? without.passTheDeal() : without);
        }
        if (move.phase() != turn.phase()) {
            return refused(turn.phase().whatComesNext());
        }
        if (move instanceof GuessMove.Look) {
            return played(with(turn.studying(now)));
        }
        if (move instanceof GuessMove.Ready) {
            return played(with(turn.ready(now)));
        }
        if (seat != turn.dealer()) {
            return refused(ErrorText.notYourTurn());
        }
        if (!(move instanceof GuessMove.Guess guess)) {
            return played(with(turn.dealt(now), seat, cards.get(seat).withDeal()));
        }
        return setup.tryOf(seat, guess, asked(), turn.elapsed(now)).map(made -> answer(seat, made, now));
    }

    private SharedMatch answer(int seat, Try made, Instant now) {
        SharedMatch next = with(
                turn.answered(GuessView.ShownCard.of(seat, made), now),
                seat,
                cards.get(seat).with(made));
        return next.turn.pile() < setup.layout().piles().size() ? next : next.passTheDeal();
    }

    private SharedMatch passTheDeal() {
        for (int step = 1; step <= cards.size(); step++) {
            int seat = (turn.dealer() + step) % cards.size();
            if (!cards.get(seat).resigned() && cards.get(seat).deals() < dealsEach()) {
                return with(turn.passedTo(seat));
            }
        }
        return with(turn.over());
    }

    private int dealsEach() {
        return setup.layout().dealing().size() / cards.size();
    }

    private Card dealt() {
        return setup.layout()
                .dealing()
                .get(cards.stream().mapToInt(Scorecard::deals).sum() - 1);
    }

    private Place asked() {
        return new Place(turn.pile(), dealt().rank().number());
    }

    private SharedMatch with(Turn next) {
        return new SharedMatch(setup, next, cards);
    }

    private SharedMatch with(Turn next, int seat, Scorecard card) {
        return new SharedMatch(setup, next, Seats.with(cards, seat, card));
    }

    @Override
    public GuessView view(Set<Integer> seats) {
        boolean asking = turn.phase() == Phase.GUESS;
        GuessView.Moment moment = new GuessView.Moment(
                turn.phase(),
                deadline(),
                finished() || (turn.phase() == Phase.STUDY && !seats.isEmpty()),
                finished() ? null : turn.dealer(),
                asking ? dealt() : null,
                asking ? asked() : null,
                turn.last(),
                Optional.empty());
        return GuessView.of(
                setup,
                moment,
                cards,
                card -> dealsEach() * setup.settings().piles() - card.tries().size());
    }

    @Override
    public GuessView reply(Set<Integer> seats, int mover) {
        return view(seats).asReplyTo(cards.get(mover));
    }

    @Override
    public boolean finished() {
        return turn.phase() == Phase.OVER;
    }

    @Override
    public List<Integer> winners() {
        return finished() ? Seats.best(cards, Scorecard::standing) : List.of();
    }

    @Override
    public Optional<Result> result(int seat) {
        return cards.get(seat).result(setup, seat, dealsEach(), turn.studied(), finished());
    }

    @Override
    public GuessGame.Options rematchOptions(List<Integer> staying) {
        return setup.rematchOptions(staying);
    }
}
