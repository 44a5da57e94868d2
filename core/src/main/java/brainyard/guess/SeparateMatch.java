package brainyard.guess;

import static brainyard.game.Outcome.played;
import static brainyard.game.Outcome.refused;

import brainyard.cards.Card;
import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Result;
import brainyard.game.SeatStatus;
import brainyard.game.Seats;
import brainyard.game.TableEvent;
import brainyard.text.ErrorText;
import brainyard.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A game with a device each: everyone studies at their own pace, and answers every try in secret.
 *
 * @param rules their version. Under the first, a player who made no try could win with a score of 0.
 * @param round the table's own turn, which waits in the deal phase while anyone is still studying
 */
record SeparateMatch(int rules, GuessGame.Setup setup, boolean open, Turn round, int deals, List<Contestant> players)
        implements Match<GuessMove, GuessView> {
    private static final String RANK_ONLY = "rankOnly";

    /** With no clock, someone who has studied for longer than this may have left. */
    private static final Duration LONG_STUDY = Duration.ofMinutes(15);

    static SeparateMatch start(int rules, GuessGame.Setup setup, int seats) {
        Turn awaitingDeal = Turn.FIRST.studying(Instant.EPOCH).ready(Instant.EPOCH);
        return new SeparateMatch(rules, setup, true, awaitingDeal, 0, Collections.nCopies(seats, Contestant.NEW));
    }

    @Override
    public Outcome<Match<GuessMove, GuessView>> play(int seat, GuessMove move, Instant now) {
        SeparateMatch current = at(now);
        // A "ready" that crossed with the end of the study asks for what has just happened.
        boolean crossed = move instanceof GuessMove.Ready
                && !players.get(seat).studied()
                && current.players.get(seat).studied();
        return crossed ? played(current) : current.move(seat, move, now);
    }

    private Outcome<Match<GuessMove, GuessView>> move(int seat, GuessMove move, Instant now) {
        Contestant player = players.get(seat);
        if (finished() || !player.playing()) {
            return refused(finished() ? Phase.OVER.whatComesNext() : ErrorText.givenUp());
        }
        if (move instanceof GuessMove.Resign) {
            return played(with(seat, player.resign()).settled(now));
        }
        if (player.studied() && studying()) {
            return refused(ErrorText.othersStudying());
        }
        Phase phase = player.studied() ? round.phase() : player.own().phase();
        if (move.phase() != phase) {
            return refused(phase.whatComesNext());
        }
        if (move instanceof GuessMove.Look) {
            return played(with(seat, player.with(player.own().studying(now))));
        }
        if (move instanceof GuessMove.Ready) {
            return played(with(seat, player.ready(now)));
        }
        if (move instanceof GuessMove.Guess guess) {
            return answer(seat, guess, now);
        }
        return seat == round.dealer() ? played(deal(now)) : refused(ErrorText.notYourTurn());
    }

    private Outcome<Match<GuessMove, GuessView>> answer(int seat, GuessMove.Guess guess, Instant now) {
        Contestant player = players.get(seat);
        if (movedOnFrom(guess.step())) {
            return refused(ErrorText.answerTooLate());
        }
        if (player.secret() != null) {
            return refused(ErrorText.alreadyAnswered());
        }
        return setup.tryOf(seat, guess, asked(), round.elapsed(now))
                .map(made -> with(seat, player.answering(made)).settled(now));
    }

    @Override
    public Outcome<Match<GuessMove, GuessView>> handle(TableEvent event, Instant now) {
        SeparateMatch current = at(now);
        if (event instanceof TableEvent.Join join) {
            return current.join(join, now);
        }
        if (event instanceof TableEvent.Drop drop) {
            return current.move(drop.seat(), new GuessMove.Resign(), now);
        }
        if (event instanceof TableEvent.Advance advance) {
            return current.advance(advance, now);
        }
        if (event instanceof TableEvent.End) {
            return played(current.ended());
        }
        return played(new SeparateMatch(rules, setup, false, round, deals, current.players).settled(now));
    }

    private Outcome<Match<GuessMove, GuessView>> join(TableEvent.Join join, Instant now) {
        if (join.unknownOption(List.of(RANK_ONLY)).isPresent()) {
            return refused(ErrorText.unknownGuessSeatOption(RANK_ONLY));
        }
        GuessGame.Setup wider = join.has(RANK_ONLY) ? setup.withRankOnly(players.size()) : setup;
        return played(
                new SeparateMatch(rules, wider, open, round, deals, Seats.plus(players, Contestant.NEW)).settled(now));
    }

    /** An open question is taken back, with its deal. Before any card has been shown there is nothing to win. */
    private SeparateMatch ended() {
        UnaryOperator<Contestant> stop = round.last() == null ? Contestant::resign : Contestant::unanswering;
        int wholeDeals = round.phase() == Phase.GUESS ? deals - 1 : deals;
        return new SeparateMatch(rules, setup, false, round.over(), wholeDeals, players).withEach(stop);
    }

    private Outcome<Match<GuessMove, GuessView>> advance(TableEvent.Advance advance, Instant now) {
        if (movedOnFrom(advance.step())) {
            return refused(ErrorText.gameMovedOn());
        }
        if (finished() || players.stream().noneMatch(Contestant::playing)) {
            return refused(ErrorText.nobodyPlaying());
        }
        if (studying()) {
            return played(withEach(player -> player.ready(now)));
        }
        return played(round.phase() == Phase.DEAL ? deal(now) : showTheCard(now));
    }

    /** The first deal closes the table. */
    private SeparateMatch deal(Instant now) {
        return new SeparateMatch(rules, setup, false, round.dealt(now).showing(round.last()), deals + 1, players);
    }

    /** Goes on by itself wherever nobody is left to wait for. */
    private SeparateMatch settled(Instant now) {
        if (players.stream().noneMatch(Contestant::playing)) {
            return open ? this : with(round.over());
        }
        if (round.phase() == Phase.GUESS) {
            return players.stream().anyMatch(player -> player.playing() && player.secret() == null)
                    ? this
                    : showTheCard(now);
        }
        return players.get(round.dealer()).playing() ? this : with(round.passedTo(nextDealer()));
    }

    private SeparateMatch showTheCard(Instant now) {
        GuessView.ShownCard unanswered =
                GuessView.ShownCard.unanswered(asked(), setup.layout().at(asked()));
        List<Contestant> scored = IntStream.range(0, players.size())
                .mapToObj(seat -> players.get(seat).shown(seat, unanswered, now))
                .toList();
        Turn next = round.answered(unanswered, now);
        if (next.pile() == setup.settings().piles()) {
            next = deals == setup.settings().positions() ? next.over() : next.passedTo(nextDealer());
        }
        return new SeparateMatch(rules, setup, false, next, deals, scored);
    }

    private int nextDealer() {
        return IntStream.rangeClosed(1, players.size())
                .map(step -> (round.dealer() + step) % players.size())
                .filter(seat -> players.get(seat).playing())
                .findFirst()
                .orElseThrow();
    }

    private boolean studying() {
        return !finished()
                && (players.isEmpty() || players.stream().anyMatch(player -> player.playing() && !player.studied()));
    }

    private Card dealt() {
        return setup.layout().dealing().get(deals - 1);
    }

    private Place asked() {
        return new Place(round.pile(), dealt().rank().number());
    }

    /** Names what the table is waiting for, and never names two waits alike once cards are being dealt. */
    private String step() {
        return studying() ? "study" : Words.slug(round.phase()) + "-" + deals + "-" + round.pile();
    }

    private boolean movedOnFrom(Optional<String> seen) {
        return seen.isPresent() && !seen.get().equals(step());
    }

    private SeparateMatch with(Turn next) {
        return new SeparateMatch(rules, setup, open, next, deals, players);
    }

    private SeparateMatch with(int seat, Contestant player) {
        return new SeparateMatch(rules, setup, open, round, deals, Seats.with(players, seat, player));
    }

    private SeparateMatch withEach(UnaryOperator<Contestant> change) {
        return new SeparateMatch(
                rules, setup, open, round, deals, players.stream().map(change).toList());
    }

    @Override
    public Optional<Instant> deadline() {
        return players.stream()
                .flatMap(player -> player.own().deadline(setup.settings()).stream())
                .min(Comparator.naturalOrder());
    }

    @Override
    public SeparateMatch at(Instant now) {
        boolean due = deadline().filter(end -> !now.isBefore(end)).isPresent();
        return due ? withEach(player -> player.with(player.own().at(now, setup.settings()))) : this;
    }

    @Override
    public SeatStatus doing(int seat) {
        Contestant player = players.get(seat);
        if (finished() || !player.playing()) {
            return SeatStatus.DONE;
        }
        boolean awaited = studying()
                ? !player.studied()
                : round.phase() == Phase.DEAL ? seat == round.dealer() : player.secret() == null;
        return awaited ? SeatStatus.AWAITED : SeatStatus.READY;
    }

    @Override
    public Optional<Instant> busyUntil(int seat) {
        Contestant player = players.get(seat);
        Turn own = player.own();
        return player.playing() && own.phase() == Phase.STUDY
                ? Optional.of(own.deadline(setup.settings()).orElse(own.since().plus(LONG_STUDY)))
                : Optional.empty();
    }

    @Override
    public GuessView view(Set<Integer> seats) {
        Optional<Contestant> viewer =
                seats.stream().min(Comparator.naturalOrder()).map(players::get);
        Optional<Turn> study = viewer.filter(player -> player.playing() && !player.studied() && !finished())
                .map(Contestant::own);
        Phase phase = study.map(Turn::phase).orElse(studying() ? Phase.STUDY : round.phase());
        boolean faceUp =
                finished() || study.filter(own -> own.phase() == Phase.STUDY).isPresent();
        return GuessView.of(
                setup,
                new GuessView.Moment(
                        phase,
                        study.flatMap(own -> own.deadline(setup.settings())),
                        faceUp,
                        finished() || players.isEmpty() ? null : round.dealer(),
                        phase == Phase.GUESS ? dealt() : null,
                        phase == Phase.GUESS ? asked() : null,
                        viewer.map(player -> player.own().last()).orElse(round.last()),
                        Optional.of(new GuessView.SeparateState(
                                step(), viewer.map(Contestant::secret).map(Try::guess)))),
                players.stream().map(Contestant::card).toList(),
                card -> triesLeft());
    }

    /** The same for everyone, since a try that goes unanswered is over too. */
    private int triesLeft() {
        int piles = setup.settings().piles();
        int ofThisDeal = round.phase() == Phase.GUESS ? piles - round.pile() : 0;
        return finished() ? 0 : (setup.settings().positions() - deals) * piles + ofThisDeal;
    }

    @Override
    public GuessView reply(Set<Integer> seats, int mover) {
        return view(seats).asReplyTo(players.get(mover).card());
    }

    @Override
    public boolean finished() {
        return round.phase() == Phase.OVER;
    }

    @Override
    public List<Integer> winners() {
        return finished() ? Seats.best(players, this::standing) : List.of();
    }

    private OptionalInt standing(Contestant player) {
        return rules > 1 && player.card().tries().isEmpty()
                ? OptionalInt.empty()
                : player.card().standing();
    }

    @Override
    public Optional<Result> result(int seat) {
        Contestant player = players.get(seat);
        // In a player's progress, a game that was ended early is not a whole one.
        Scorecard card = finished() && deals < setup.settings().positions()
                ? player.card().resign()
                : player.card();
        return card.result(
                setup, seat, setup.settings().positions(), player.own().studied(), finished());
    }

    @Override
    public GuessGame.Options rematchOptions(List<Integer> staying) {
        return setup.rematchOptions(staying);
    }
}
