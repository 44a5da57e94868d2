package brainyard.web.puzzles;

import brainyard.game.Refusal;
import brainyard.river.AttemptReview;
import brainyard.river.Crossing;
import brainyard.river.Puzzle;
import brainyard.river.RiverResult;
import brainyard.river.RiverView;
import brainyard.table.Device;
import brainyard.web.game.Standing;
import brainyard.web.game.TablePage;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.Reply;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.river.RiverWords;
import brainyard.web.services.Services;
import brainyard.web.shell.Html;
import brainyard.web.shell.PlayerPaths;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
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
    public record Rower(String name, int face) {}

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
        for (String view : List.of("review", "replay")) {
            String template = "puzzles/review/" + view + ".jte";
            routes.get("/t/:code/" + view, Cost.LOOKUP, Cost.SEARCH)
                    .handler(request -> show(request, template, ofTable(request)));
            routes.get("/players/:id/games/:code/" + view, Cost.SEARCH)
                    .handler(request -> show(request, template, ofHistory(request)));
        }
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

    private static int run(RoutingContext request) {
        return Requests.number(Requests.query(request, "run"), "The run")
                .filter(asked -> asked >= 0)
                .orElse(Integer.MAX_VALUE);
    }

    private Future<Subject> ofTable(RoutingContext request) {
        Device device = DeviceCookie.read(request);
        int run = run(request);
        return services.tables().view(Requests.code(request), device).compose(table -> {
            if (!(table.state() instanceof RiverView view) || !table.finished()) {
                throw notYet();
            }
            List<Integer> leading = RiverWords.standings(table, view).stream()
                    .map(Standing::seat)
                    .sorted(Comparator.comparing(seat -> !table.mine(seat)))
                    .toList();
            Set<Integer> compared = Set.copyOf(compared(leading, run));
            return services.tables()
                    .viewFrom(compared, table.code(), device)
                    .map(shown -> new Subject(
                            TablePage.address(table.code()),
                            table.hosting()
                                    .filter(hosting -> hosting.rematch().isEmpty())
                                    .map(waiting -> TablePage.events(table.code())),
                            view.puzzle(),
                            table.seats().stream()
                                    .map(seat -> new Rower(seat.name(), seat.face()))
                                    .toList(),
                            leading,
                            crossingsOf(compared, (RiverView) shown.state())));
        });
    }

    /** By seat, with none for the attempts that are not shown. */
    private static List<List<Crossing>> crossingsOf(Set<Integer> compared, RiverView view) {
        return IntStream.range(0, view.attempts().size())
                .mapToObj(seat ->
                        compared.contains(seat) ? view.attempts().get(seat).made() : List.<Crossing>of())
                .toList();
    }

    private Future<Subject> ofHistory(RoutingContext request) {
        String code = Requests.code(request).text();
        return services.players()
                .own(DeviceCookie.read(request), Requests.path(request, "id"))
                .compose(player -> services.histories()
                        .readTable(
                                player.id(),
                                code,
                                history -> history.of(RiverResult.class).stream()
                                        .filter(game ->
                                                !game.result().crossings().isEmpty())
                                        .map(game -> new Subject(
                                                PlayerPaths.of(player) + "/games/" + code,
                                                Optional.empty(),
                                                game.result().puzzle(),
                                                List.of(new Rower(player.name(), player.face())),
                                                List.of(0),
                                                List.of(game.result().crossings())))
                                        .findFirst()
                                        .orElseThrow(ReviewPages::notYet)));
    }

    private static Refusal notYet() {
        return new Refusal(
                Refusal.Kind.CONFLICT, "A game of River Crossing has a review only once everyone has played.");
    }

    private void show(RoutingContext request, String template, Future<Subject> reviewed) {
        int run = run(request);
        Reply.html(
                request,
                200,
                reviewed.compose(subject -> services.shelf()
                        .search(
                                subject.puzzle().cast().size(),
                                () -> Html.render(
                                        template,
                                        new Page(
                                                subject.address(),
                                                subject.events(),
                                                AttemptReview.of(
                                                        services.shelf().solver(subject.puzzle()), subject.attempts()),
                                                subject.rowers(),
                                                subject.leading(),
                                                run)))));
    }
}
