package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.progress.PlayedGame;
import brainyard.river.AttemptReview;
import brainyard.river.Crossing;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.river.RiverView;
import brainyard.table.TableView;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.Wording;
import brainyard.web.game.Standing;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.http.Template;
import brainyard.web.river.RiverWords;
import brainyard.web.services.Services;
import brainyard.web.shell.PlayerPaths;
import gg.jte.generated.precompiled.puzzles.review.JtereplayGenerated;
import gg.jte.generated.precompiled.puzzles.review.JtereviewGenerated;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The review and the replay of river attempts that are no longer secret: a finished table's, or one from a history. */
public final class ReviewPages {
    private static final int SIDE_BY_SIDE = 3;

    /** Someone whose attempt is reviewed. */
    public record Rower(Wording name, int face) {}

    /**
     * What both pages are given.
     *
     * @param address of the page that this is the review of
     * @param events the table's stream, while a rematch may yet call the viewer away
     * @param leading the attempts in order of interest: the viewer's own, then the best
     * @param run which attempt to replay; one past the last is the best solution
     */
    public record Page(
            String address,
            Optional<String> events,
            AttemptReview review,
            List<Rower> rowers,
            List<Integer> leading,
            int run) {
        public boolean showsBest() {
            return run >= rowers.size();
        }

        public List<Integer> compared() {
            return ReviewPages.compared(leading, run);
        }

        public List<AttemptReview.Step> steps() {
            return showsBest() ? review.best() : review.attempts().get(run);
        }
    }

    private record Subject(
            String address,
            Optional<String> events,
            Puzzle puzzle,
            List<Rower> rowers,
            List<Integer> leading,
            List<List<Crossing>> attempts) {}

    private final Services services;

    public ReviewPages(Services services) {
        this.services = services;
    }

    public void mount(Routes routes) {
        mount(routes, "review", JtereviewGenerated::render);
        mount(routes, "replay", JtereplayGenerated::render);
    }

    private void mount(Routes routes, String view, Template<Page> template) {
        routes.get("/t/:code/" + view, request -> show(request, template, ofTable(request)), Cost.LOOKUP, Cost.SEARCH);
        routes.get(
                "/players/:id/games/:code/" + view,
                request -> show(request, template, ofHistory(request)),
                Cost.SEARCH);
    }

    /** The attempts to set side by side. Of a crowd's, the one asked for and the first few others. */
    private static List<Integer> compared(List<Integer> leading, int run) {
        return Stream.concat(Stream.of(run).filter(asked -> leading.size() > SIDE_BY_SIDE), leading.stream())
                .filter(seat -> seat < leading.size())
                .distinct()
                .limit(SIDE_BY_SIDE)
                .sorted()
                .toList();
    }

    private static int run(Request request) {
        return request.query()
                .number("run", FieldText.run())
                .filter(asked -> asked >= 0)
                .orElse(Integer.MAX_VALUE);
    }

    private Subject ofTable(Request request) {
        int run = run(request);
        TableView<?> table = services.tables().view(request.code(), request.device());
        if (!(table.state() instanceof RiverView view) || !table.finished()) {
            throw notYet();
        }
        List<Integer> leading = RiverWords.standings(table, view).stream()
                .map(Standing::seat)
                .sorted(Comparator.comparing(seat -> !table.mine(seat)))
                .toList();
        Set<Integer> compared = Set.copyOf(compared(leading, run));
        RiverView shown = services.tables()
                .viewFrom(compared, table.code(), request.device())
                .as(RiverView.class)
                .state();
        return new Subject(
                TablePage.address(table.code()),
                table.hosting()
                        .filter(hosting -> hosting.rematch().isEmpty())
                        .map(waiting -> TablePage.events(table.code())),
                view.puzzle(),
                table.seats().stream()
                        .map(seat -> new Rower(seat.name(), seat.face()))
                        .toList(),
                leading,
                crossingsOf(compared, shown));
    }

    /** By seat, with none for the attempts that are not shown. */
    private static List<List<Crossing>> crossingsOf(Set<Integer> compared, RiverView view) {
        return IntStream.range(0, view.attempts().size())
                .mapToObj(seat ->
                        compared.contains(seat) ? view.attempts().get(seat).made() : List.<Crossing>of())
                .toList();
    }

    private Subject ofHistory(Request request) {
        Player player = services.players().own(request.device(), request.path("id"));
        PlayedGame<?> game = services.histories()
                .readTable(player.id(), request.code().text(), found -> found.orElseThrow(ReviewPages::notYet));
        if (!(game.result() instanceof RiverResult attempt)
                || attempt.crossings().isEmpty()) {
            throw notYet();
        }
        return new Subject(
                PlayerPaths.of(player) + "/games/" + game.code(),
                Optional.empty(),
                attempt.puzzle(),
                List.of(new Rower(player.name(), player.face())),
                List.of(0),
                List.of(attempt.crossings()));
    }

    private static Refusal notYet() {
        return new Refusal(Refusal.Kind.CONFLICT, ErrorText.noReviewYet());
    }

    private Reply show(Request request, Template<Page> template, Subject subject) {
        int run = run(request);
        return services.shelf().search(subject.puzzle().cast().size(), () -> {
            AttemptReview review = AttemptReview.of(services.shelf().solver(subject.puzzle()), subject.attempts());
            return Reply.page(
                    request,
                    template,
                    new Page(subject.address(), subject.events(), review, subject.rowers(), subject.leading(), run));
        });
    }
}
