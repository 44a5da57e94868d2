package brainyard.pocket;

import brainyard.game.Refusal;
import brainyard.store.Store;
import brainyard.store.StoreFailure;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.web.Edition;
import brainyard.web.Site;
import brainyard.web.http.Errors;
import brainyard.web.http.Fields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.work.Turns;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Answers calls with the core's routes, one at a time. */
public final class Pocket {
    /** What a phone can be expected to spare. */
    private static final long MEMORY = 128 * 1024 * 1024;

    private final List<Routes.Route> routes;

    public Pocket(Store store, Clock clock, Random random) {
        routes = Site.routes(Site.services(
                        new Edition(store, new LatestTable(), Turns.AT_ONCE, reader -> reader, MEMORY, clock, random)))
                .all();
    }

    /** A refusal or a failure of the store is answered. Any other exception is a bug, and is thrown. */
    public Answer answer(Browser browser, Call call) {
        Fields form = Fields.NONE;
        try {
            form = call.form();
            return Answer.of(route(browser, call, form));
        } catch (Refusal refusal) {
            return Answer.of(error(browser, call, form, Errors.status(refusal), refusal.reason(), refusal.code()));
        } catch (StoreFailure failure) {
            return Answer.of(error(browser, call, form, 503, ErrorText.databaseFailed()));
        }
    }

    private Reply route(Browser browser, Call call, Fields form) {
        List<String> path = Encoding.pathParts(call.path());
        boolean addressKnown = false;
        for (Routes.Route route : routes) {
            Optional<Map<String, String>> named = match(route, path);
            if (named.isPresent() && route.method().equals(call.method())) {
                return route.handler().answer(new Request(browser, named.get(), call.query(), form, call.body()));
            }
            addressKnown |= named.isPresent();
        }
        return addressKnown
                ? error(browser, call, form, 405, ErrorText.wrongMethod())
                : error(browser, call, form, 404, ErrorText.noSuchAddress());
    }

    /** The parts of the path that the route names, if it is the route's. */
    private static Optional<Map<String, String>> match(Routes.Route route, List<String> path) {
        List<String> pattern = List.of(route.path().split("/"));
        if (pattern.size() != path.size()) {
            return Optional.empty();
        }
        Map<String, String> named = new HashMap<>();
        for (int part = 0; part < pattern.size(); part++) {
            if (pattern.get(part).startsWith(":")) {
                named.put(pattern.get(part).substring(1), path.get(part));
            } else if (!pattern.get(part).equals(path.get(part))) {
                return Optional.empty();
            }
        }
        return Optional.of(named);
    }

    private static Reply error(Browser browser, Call call, Fields form, int status, Message reason) {
        return error(browser, call, form, status, reason, Refusal.codeOf(reason));
    }

    private static Reply error(Browser browser, Call call, Fields form, int status, Message reason, String code) {
        return Errors.wantsPage(call.path(), call.header("accept"))
                ? Errors.page(
                        browser.language(),
                        new Errors.Page(status, reason, call.method().equals("POST"), form.entries()))
                : Errors.json(browser.language(), status, reason, code);
    }
}
