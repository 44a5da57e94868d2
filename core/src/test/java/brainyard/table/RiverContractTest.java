package brainyard.table;

import brainyard.game.Match;
import brainyard.game.Seating;
import brainyard.river.Bank;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.River;
import brainyard.river.RiverGame;
import brainyard.river.RiverMove;
import brainyard.river.RiverView;
import brainyard.river.Solution;
import brainyard.river.Status;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.river.shelf.BuiltInPuzzles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

class RiverContractTest extends GameContract<RiverGame.Setup, RiverMove, RiverView> {
    /** The classic is the same puzzle with these two exchanged, so a whole attempt can be changed and keep its result. */
    private static final Map<String, String> MIRROR = Map.of("fox", "cabbage", "cabbage", "fox");

    @Override
    RiverGame game() {
        return new RiverGame(new RecentSearches(), BuiltInPuzzles::recognise);
    }

    @Override
    RiverGame.Setup randomSetup(Seating seating, int seats, Random random) {
        Puzzle puzzle = random.nextInt(3) == 0
                ? Puzzle.CLASSIC
                : Generator.generate(List.of(Grade.values()).get(random.nextInt(Grade.values().length)), random);
        int limit = Solution.of(puzzle).par() + random.nextInt(30);
        return game().setUp(
                        new RiverGame.Options(Optional.of(puzzle), Optional.of(limit), Optional.empty()),
                        seating,
                        seats,
                        random);
    }

    @Override
    boolean waitsForTurns() {
        return false;
    }

    @Override
    List<RiverMove> offered(TableView<RiverView> table, int seat, Random random) {
        RiverView view = table.state();
        Status status = view.attempts().get(seat).status();
        if (status.ended()) {
            return List.of();
        }
        List<RiverMove> moves = new ArrayList<>(List.of(resignation()));
        RiverView.Board board = view.board();
        if (status == Status.PLAYING) {
            River river = new River(view.puzzle());
            List<Integer> loads = new ArrayList<>(
                    loadsFrom(river, river.group(board.boat() == Bank.LEFT ? board.left() : board.right())));
            Collections.shuffle(loads, random);
            loads.stream().limit(4).forEach(load -> moves.add(new RiverMove.Cross(river.ids(load))));
            if (table.alone() && board.last() != null) {
                moves.addAll(List.of(new RiverMove.Hint(), new RiverMove.Undo()));
            }
        } else if (table.separate()
                || seat == 0
                || view.attempts().get(0).status().ended()) {
            moves.add(new RiverMove.Begin());
        }
        return moves;
    }

    private static List<Integer> loadsFrom(River river, int docked) {
        return IntStream.iterate(docked, load -> load != 0, load -> (load - 1) & docked)
                .filter(river::canPushOff)
                .boxed()
                .toList();
    }

    /** Every attempt that the viewer is not playing takes another way, if there is one, to the same result. */
    @Override
    Log<RiverGame.Setup, RiverMove> withOtherSecrets(
            Log<RiverGame.Setup, RiverMove> log, TableView<RiverView> seen, Random random) {
        RiverView.Board own = seen.state().board();
        List<Move<RiverMove>> moves = new ArrayList<>(log.moves());
        for (int seat = 0; seat < seen.seats().size() && !seen.alone(); seat++) {
            if (own == null || own.seat() != seat) {
                if (log.setup().puzzle().equals(Puzzle.CLASSIC)) {
                    mirror(moves, seat);
                } else {
                    changeLastCrossing(log.setup(), moves, seat);
                }
            }
        }
        return log.with(log.setup(), moves);
    }

    private static void mirror(List<Move<RiverMove>> moves, int seat) {
        moves.replaceAll(made -> made.seat() == seat && made.move() instanceof RiverMove.Cross cross
                ? new Move<>(
                        seat,
                        new RiverMove.Cross(cross.aboard().stream()
                                .map(id -> MIRROR.getOrDefault(id, id))
                                .toList()))
                : made);
    }

    /** Another load that leaves the counter and the status as they are, which is all that others may know. */
    private void changeLastCrossing(RiverGame.Setup setup, List<Move<RiverMove>> moves, int seat) {
        List<Integer> crossings = IntStream.range(0, moves.size())
                .filter(index ->
                        moves.get(index).seat() == seat && moves.get(index).move() instanceof RiverMove.Cross)
                .boxed()
                .toList();
        if (crossings.isEmpty()) {
            return;
        }
        int last = crossings.get(crossings.size() - 1);
        Match<RiverMove, RiverView> before =
                play(game().start(game().rulesVersion(), setup, Seating.SEPARATE, 1), new RiverMove.Begin());
        for (int index : crossings.subList(0, crossings.size() - 1)) {
            before = play(before, moves.get(index).move());
        }
        RiverMove made = moves.get(last).move();
        RiverView.Board board = before.view(Set.of(0)).board();
        River river = new River(setup.puzzle());
        for (int load : loadsFrom(river, river.group(board.boat() == Bank.LEFT ? board.left() : board.right()))) {
            RiverMove other = new RiverMove.Cross(river.ids(load));
            if (!other.equals(made) && summary(play(before, other)).equals(summary(play(before, made)))) {
                moves.set(last, new Move<>(seat, other));
            }
        }
    }

    private static Match<RiverMove, RiverView> play(Match<RiverMove, RiverView> match, RiverMove move) {
        return match.play(0, move, Instant.EPOCH).orRefuse();
    }

    private static RiverView.Summary summary(Match<RiverMove, RiverView> match) {
        return match.view(Set.of(0)).attempts().get(0);
    }
}
