package brainyard.web.puzzles;

import brainyard.river.Puzzle;
import brainyard.river.shelf.Shelf;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Routes;

/** The JSON routes for river puzzles. */
public final class PuzzleApi {
    private final Shelf shelf;

    public PuzzleApi(Shelf shelf) {
        this.shelf = shelf;
    }

    public void mount(Routes routes) {
        routes.get("/api/puzzles", request -> Reply.json(request, Shelf.entries()));
        routes.get(
                "/api/puzzles/new",
                request -> Reply.json(
                        request, shelf.fresh(request.query().first("level").orElse("easy"))),
                Cost.SEARCH);
        routes.get(
                "/api/puzzles/daily/:date",
                request -> Reply.json(request, shelf.daily(Shelf.date(request.path("date")))),
                Cost.SEARCH);
        routes.post(
                "/api/puzzles/solution",
                request -> Reply.json(request, shelf.solve(request.json(Puzzle.class))),
                Cost.SEARCH);
    }
}
