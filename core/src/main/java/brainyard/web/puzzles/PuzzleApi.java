package brainyard.web.puzzles;

import brainyard.river.Puzzle;
import brainyard.river.Solution;
import brainyard.river.shelf.Shelf;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import io.vertx.core.Future;

/** The JSON routes for river puzzles. */
public final class PuzzleApi {
    private final Shelf shelf;

    public PuzzleApi(Shelf shelf) {
        this.shelf = shelf;
    }

    public void mount(Routes routes) {
        routes.get("/api/puzzles")
                .handler(request -> Reply.json(request, 200, Future.succeededFuture(Shelf.entries())));
        routes.get("/api/puzzles/new", Cost.SEARCH)
                .handler(request -> Reply.json(
                        request,
                        200,
                        shelf.fresh(Requests.query(request, "level").orElse("easy"))));
        routes.get("/api/puzzles/daily/:date", Cost.SEARCH)
                .handler(request -> Reply.json(request, 200, shelf.daily(Shelf.date(Requests.path(request, "date")))));
        routes.post("/api/puzzles/solution", Cost.SEARCH).handler(request -> {
            Puzzle puzzle = Requests.json(request, Puzzle.class);
            Reply.json(request, 200, shelf.search(puzzle.cast().size(), () -> Solution.of(shelf.solver(puzzle))));
        });
    }
}
