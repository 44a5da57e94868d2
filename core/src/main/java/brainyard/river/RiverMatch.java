package brainyard.river;

import static brainyard.game.Outcome.played;
import static brainyard.game.Outcome.refused;

import brainyard.game.Match;
import brainyard.game.Outcome;
import brainyard.game.Result;
import brainyard.game.SeatStatus;
import brainyard.game.Seating;
import brainyard.game.Seats;
import brainyard.game.TableEvent;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The attempts at one table: one after another on a shared device, and otherwise whenever each player likes.
 *
 * @param helper present only for a lone player, who alone may take a hint or undo
 */
record RiverMatch(
        RiverGame.Setup setup,
        River river,
        Optional<Solver> helper,
        Seating seating,
        boolean open,
        List<Attempt> attempts)
        implements Match<RiverMove, RiverView> {
    /** How much of a view the crossings of a crowd may take, which is several times what a class makes. */
    private static final int MOST_CHARACTERS_OF_CROSSINGS = 500_000;

    @Override
    public Outcome<Match<RiverMove, RiverView>> play(int seat, RiverMove move, Instant now) {
        Attempt attempt = attempts.get(seat);
        if (attempt.status().ended()) {
            return refused(ErrorText.attemptOver());
        }
        if (move instanceof RiverMove.Resign) {
            return with(seat, attempt.resign());
        }
        if (move instanceof RiverMove.Begin) {
            return begin(seat);
        }
        if (attempt.status() == Status.WAITING) {
            return refused(ErrorText.attemptNotBegun());
        }
        if (move instanceof RiverMove.Cross cross) {
            return cross(seat, cross.aboard());
        }
        if (helper.isEmpty()) {
            return refused(ErrorText.helpOnlyAlone());
        }
        if (move instanceof RiverMove.Hint) {
            int load = helper.orElseThrow().bestLoads(attempt.position()).get(0);
            return with(seat, attempt.withHint(river.ids(load)));
        }
        return attempt.crossings().isEmpty() ? refused(ErrorText.noCrossingToUndo()) : with(seat, attempt.undo(river));
    }

    private Outcome<Match<RiverMove, RiverView>> begin(int seat) {
        if (attempts.get(seat).status() == Status.PLAYING) {
            return refused(ErrorText.attemptBegun());
        }
        if (seating == Seating.SHARED && !allEnded(attempts.subList(0, seat))) {
            return refused(ErrorText.earlierAttemptUnfinished());
        }
        return with(seat, Attempt.BEGUN);
    }

    private Outcome<Match<RiverMove, RiverView>> cross(int seat, List<String> aboard) {
        for (String id : aboard) {
            if (!river.knows(id)) {
                return refused(ErrorText.unknownMember(id));
            }
        }
        Attempt attempt = attempts.get(seat);
        int load = river.group(aboard);
        int stranded = load & river.on(attempt.position().boat().opposite(), attempt.position());
        if (stranded != 0) {
            return refused(
                    ErrorText.acrossTheRiver(setup.puzzle().mention(river.ids(stranded)), Integer.bitCount(stranded)));
        }
        Optional<River.Snag> snag = river.snag(load);
        return snag.isPresent()
                ? refused(explain(snag.get(), load))
                : with(seat, attempt.cross(river, load, setup.limit()));
    }

    private Message explain(River.Snag snag, int load) {
        Puzzle.Boat boat = setup.puzzle().boat();
        return switch (snag) {
            case NO_ROWER -> {
                List<Message> rowers =
                        setup.puzzle().rowers().stream().map(Member::mention).toList();
                yield load == 0
                        ? ErrorText.boatEmpty(Message.anyOf(rowers), rowers.size())
                        : ErrorText.noRowerAboard(Message.anyOf(rowers), rowers.size());
            }
            case TOO_MANY -> ErrorText.tooManyAboard(boat.seats());
            case TOO_HEAVY ->
                ErrorText.tooHeavy(
                        String.valueOf(river.weight(load)),
                        String.valueOf(boat.maxWeight().orElseThrow()));
        };
    }

    private Outcome<Match<RiverMove, RiverView>> with(int seat, Attempt attempt) {
        return played(new RiverMatch(setup, river, helper, seating, open, Seats.with(attempts, seat, attempt)));
    }

    @Override
    public Outcome<Match<RiverMove, RiverView>> handle(TableEvent event, Instant now) {
        if (event instanceof TableEvent.Drop drop) {
            return play(drop.seat(), new RiverMove.Resign(), now);
        }
        if (event instanceof TableEvent.Advance) {
            return refused(ErrorText.riverHasNoTurns());
        }
        if (event instanceof TableEvent.Join join) {
            if (join.unknownOption(List.of()).isPresent()) {
                return refused(ErrorText.riverHasNoSeatOptions());
            }
            return played(new RiverMatch(setup, river, helper, seating, true, Seats.plus(attempts, Attempt.WAITING)));
        }
        List<Attempt> left = attempts.stream()
                .map(attempt ->
                        event instanceof TableEvent.End && !attempt.status().ended() ? attempt.resign() : attempt)
                .toList();
        return played(new RiverMatch(setup, river, helper, seating, false, left));
    }

    @Override
    public SeatStatus doing(int seat) {
        return attempts.get(seat).status().ended() ? SeatStatus.DONE : SeatStatus.AWAITED;
    }

    @Override
    public RiverView view(Set<Integer> seats) {
        return view(seats, Optional.empty());
    }

    @Override
    public RiverView reply(Set<Integer> seats, int mover) {
        Attempt attempt = attempts.get(mover);
        return view(
                seats,
                attempt.last()
                        .filter(last -> attempt.status().ended() && !attempt.resigned())
                        .map(last -> new RiverView.LastCrossing(
                                last.aboard(), last.valid(), last.reason(setup.puzzle()), board(mover))));
    }

    private RiverView view(Set<Integer> seats, Optional<RiverView.LastCrossing> outcome) {
        boolean finished = finished();
        boolean showsEveryCrossing = finished && allCrossingsFit();
        List<RiverView.Summary> summaries = new ArrayList<>();
        RiverView.Board board = null;
        for (int seat = 0; seat < attempts.size(); seat++) {
            Attempt attempt = attempts.get(seat);
            boolean playingHere = attempt.status() == Status.PLAYING && seats.contains(seat);
            if (playingHere && board == null) {
                board = board(seat);
            }
            summaries.add(new RiverView.Summary(
                    attempt.status(),
                    playingHere || attempt.status().ended() ? Optional.of(attempt.moves()) : Optional.empty(),
                    attempt.helped(),
                    showsEveryCrossing || (finished && seats.contains(seat))
                            ? Optional.of(attempt.crossings().stream()
                                    .map(this::shown)
                                    .toList())
                            : Optional.empty()));
        }
        return new RiverView(
                setup.puzzle(), setup.source(), setup.par(), setup.limit(), List.copyOf(summaries), board, outcome);
    }

    private ShownCrossing shown(Crossing made) {
        return ShownCrossing.of(setup.puzzle(), made);
    }

    /** Those of a duel always do. */
    private boolean allCrossingsFit() {
        int characters = 0;
        for (Attempt attempt : attempts.size() > 2 ? attempts : List.<Attempt>of()) {
            characters += attempt.crossings().stream()
                    .mapToInt(made -> ShownCrossing.characters(setup.puzzle(), made))
                    .sum();
            if (characters > MOST_CHARACTERS_OF_CROSSINGS) {
                return false;
            }
        }
        return true;
    }

    private RiverView.Board board(int seat) {
        Attempt attempt = attempts.get(seat);
        Position position = attempt.position();
        return new RiverView.Board(
                seat,
                river.ids(river.on(Bank.LEFT, position)),
                river.ids(river.on(Bank.RIGHT, position)),
                position.boat(),
                attempt.penalties(),
                attempt.last().map(this::shown).orElse(null),
                attempt.hint(),
                Optional.of(true).filter(undone -> attempt.undone()));
    }

    @Override
    public boolean finished() {
        return !open && allEnded(attempts);
    }

    private static boolean allEnded(List<Attempt> attempts) {
        for (Attempt attempt : attempts) {
            if (!attempt.status().ended()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public List<Integer> winners() {
        return finished() ? Seats.best(attempts, Attempt::standing) : List.of();
    }

    @Override
    public Optional<Result> result(int seat) {
        Attempt attempt = attempts.get(seat);
        if (!attempt.status().ended()) {
            return Optional.empty();
        }
        return Optional.of(new RiverResult(
                setup.puzzle(),
                setup.source(),
                setup.par(),
                setup.limit(),
                attempt.status() == Status.SOLVED,
                attempt.moves(),
                attempt.helped(),
                finished() ? attempt.crossings() : List.of()));
    }

    @Override
    public int workingBytes() {
        return helper.map(Solver::bytes).orElse(0);
    }

    @Override
    public RiverGame.Options rematchOptions(List<Integer> staying) {
        return new RiverGame.Options(Optional.of(setup.puzzle()), Optional.of(setup.limit()), setup.source());
    }
}
