package brainyard.table;

import brainyard.game.Seating;
import brainyard.river.Bank;
import brainyard.river.RecentSearches;
import brainyard.river.RiverGame;
import brainyard.river.RiverMove;
import brainyard.river.RiverView;
import brainyard.river.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

class RiverContractTest extends GameContract<RiverGame.Setup, RiverMove, RiverView> {
    /** The classic is the same puzzle with these two exchanged, so an attempt keeps its result. */
    private static final Map<String, String> MIRROR = Map.of("fox", "cabbage", "cabbage", "fox");

    @Override
    RiverGame game() {
        return new RiverGame(new RecentSearches());
    }

    @Override
    RiverGame.Setup randomSetup(Seating seating, int seats, Random random) {
        return game().setUp(
                        new RiverGame.Options(Optional.empty(), Optional.of(random.nextInt(7, 40)), Optional.empty()),
                        seating,
                        seats,
                        random);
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
            for (String id : board.boat() == Bank.LEFT ? board.left() : board.right()) {
                moves.add(new RiverMove.Cross(Stream.of("farmer", id).distinct().toList()));
            }
            if (view.attempts().size() == 1 && board.last() != null) {
                moves.addAll(List.of(new RiverMove.Hint(), new RiverMove.Undo()));
            }
        } else if (table.separate()
                || seat == 0
                || view.attempts().get(0).status().ended()) {
            moves.add(new RiverMove.Begin());
        }
        return moves;
    }

    @Override
    Log<RiverGame.Setup, RiverMove> withOtherSecrets(
            Log<RiverGame.Setup, RiverMove> log, TableView<RiverView> seen, Random random) {
        RiverView.Board own = seen.state().board();
        List<Move<RiverMove>> moves = log.moves().stream()
                .map(made -> made.move() instanceof RiverMove.Cross cross && (own == null || own.seat() != made.seat())
                        ? new Move<RiverMove>(made.seat(), mirrored(cross))
                        : made)
                .toList();
        return log.with(log.setup(), moves);
    }

    private static RiverMove mirrored(RiverMove.Cross cross) {
        return new RiverMove.Cross(
                cross.aboard().stream().map(id -> MIRROR.getOrDefault(id, id)).toList());
    }
}
