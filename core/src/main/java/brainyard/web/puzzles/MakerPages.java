package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.river.Puzzle;
import brainyard.river.RiverGame;
import brainyard.river.shelf.PuzzleLink;
import brainyard.text.MakerText;
import brainyard.text.Message;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.SharedLink;
import gg.jte.generated.precompiled.puzzles.maker.JtepageGenerated;
import java.util.List;
import java.util.Optional;

/** The puzzle maker. Its form holds the whole draft, so the server keeps nothing between edits. */
public final class MakerPages {
    /**
     * The maker as it stands.
     *
     * @param verdict par, or why the draft cannot be played
     * @param word names the puzzle in addresses, unless the draft is not a puzzle yet
     * @param link for sharing, if the puzzle can be played
     */
    public record Page(
            Draft draft, Message verdict, Optional<String> word, Optional<SharedLink> link, List<String> players) {}

    private final Services services;

    public MakerPages(Services services) {
        this.services = services;
    }

    /** Opens the maker on the puzzle that this word of a link holds. */
    public static String address(String word) {
        return "/puzzles/maker?from=" + word;
    }

    public void mount(Routes routes) {
        routes.get(
                "/puzzles/maker",
                request -> show(
                        request,
                        Draft.of(request.query()
                                .first("from")
                                .map(PuzzleLink::read)
                                .orElse(Puzzle.CLASSIC))),
                Cost.SEARCH);
        routes.post("/puzzles/maker", request -> show(request, DraftForm.read(request.form())), Cost.SEARCH);
    }

    private Reply show(Request request, Draft draft) {
        SharedLink shared = request.client().link("/puzzles/" + PlayForm.SHARED);
        List<String> players = services.players().household(request.device()).duellists();
        return services.shelf()
                .search(
                        draft.cast().size(),
                        () -> Reply.page(request, JtepageGenerated::render, judge(draft, shared, players)));
    }

    private Page judge(Draft draft, SharedLink shared, List<String> players) {
        Optional<String> word = Optional.empty();
        try {
            Puzzle puzzle = draft.toPuzzle();
            word = Optional.of(PuzzleLink.write(puzzle));
            int par = RiverGame.Setup.of(services.shelf().solver(puzzle), Optional.empty(), Optional.empty())
                    .par();
            return new Page(draft, MakerText.par(par), word, word.map(shared::plus), players);
        } catch (Refusal refusal) {
            return new Page(draft, refusal.reason(), word, Optional.empty(), players);
        }
    }
}
