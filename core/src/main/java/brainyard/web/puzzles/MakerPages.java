package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.river.Puzzle;
import brainyard.river.RiverGame;
import brainyard.river.shelf.PuzzleLink;
import brainyard.text.Words;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import brainyard.web.shell.Html;
import brainyard.web.shell.SharedLink;
import io.vertx.ext.web.RoutingContext;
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
            Draft draft, String verdict, Optional<String> word, Optional<SharedLink> link, List<String> players) {}

    private final Services services;

    public MakerPages(Services services) {
        this.services = services;
    }

    /** Opens the maker on the puzzle that this word of a link holds. */
    public static String address(String word) {
        return "/puzzles/maker?from=" + word;
    }

    public void mount(Routes routes) {
        routes.get("/puzzles/maker", Cost.SEARCH)
                .handler(request -> show(
                        request,
                        Draft.of(Requests.query(request, "from")
                                .map(PuzzleLink::read)
                                .orElse(Puzzle.CLASSIC))));
        routes.post("/puzzles/maker", Cost.SEARCH)
                .handler(request ->
                        show(request, DraftForm.read(request.request().formAttributes())));
    }

    private void show(RoutingContext request, Draft draft) {
        SharedLink shared = services.addresses().to("/puzzles/" + PlayForm.SHARED, request);
        Reply.html(
                request,
                200,
                services.players()
                        .household(DeviceCookie.read(request))
                        .compose(household -> services.shelf()
                                .search(draft.cast().size(), () -> {
                                    Page page = judge(draft, shared, household.duellists());
                                    return Html.render("puzzles/maker/page.jte", page);
                                })));
    }

    private Page judge(Draft draft, SharedLink shared, List<String> players) {
        Optional<String> word = Optional.empty();
        try {
            Puzzle puzzle = draft.toPuzzle();
            word = Optional.of(PuzzleLink.write(puzzle));
            int par = RiverGame.Setup.of(services.shelf().solver(puzzle), Optional.empty(), Optional.empty())
                    .par();
            return new Page(draft, "Par is " + Words.count(par, "move"), word, word.map(shared::plus), players);
        } catch (Refusal refusal) {
            return new Page(draft, refusal.getMessage(), word, Optional.empty(), players);
        }
    }
}
