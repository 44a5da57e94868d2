package brainyard.river;

import brainyard.game.InJson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle's par and the loads of one way to reach it. Par is null if nothing solves the puzzle. */
@InJson
public record Solution(@Nullable Integer par, Optional<List<List<String>>> crossings) {
    /** May be slow. */
    public static Solution of(Puzzle puzzle) {
        return of(new Solver(new River(puzzle)));
    }

    public static Solution of(Solver solver) {
        River river = solver.river();
        return solver.par().isEmpty()
                ? new Solution(null, Optional.empty())
                : new Solution(
                        solver.par().getAsInt(),
                        Optional.of(solver.solution().stream().map(river::ids).toList()));
    }
}
