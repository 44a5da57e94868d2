package brainyard.web.http;

import brainyard.game.Refusal;
import brainyard.store.StoreFailure;
import io.vertx.core.Future;
import io.vertx.core.file.FileSystemException;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong into a status and one sentence: a page for a browser, and JSON for all else. */
public final class Errors {
    private static final Logger LOG = LoggerFactory.getLogger(Errors.class);
    private static final Map<Integer, String> BY_STATUS = Map.of(
            400, "The request is malformed.",
            404, "There is nothing at this address.",
            405, "This address does not take that kind of request.",
            413,
                    "That is too large: the limit is %d kB for a request, and %d MB for a file to import."
                            .formatted(Routes.LARGEST_BODY >> 10, Upload.LARGEST >> 20));

    /**
     * What a browser is shown.
     *
     * @param fields those of the form that was posted, so that trying again loses nothing that was typed
     */
    public record Page(int status, String sentence, boolean posted, List<Map.Entry<String, String>> fields) {}

    private Errors() {}

    public static void mount(Router router) {
        router.route().failureHandler(Errors::explain);
        BY_STATUS.forEach(
                (status, sentence) -> router.errorHandler(status, request -> send(request, status, sentence)));
    }

    static int status(Refusal refusal) {
        return switch (refusal.kind()) {
            case MALFORMED -> 400;
            case NOT_YOURS -> 403;
            case UNKNOWN -> 404;
            case CONFLICT, OVERTAKEN -> 409;
            case AGAINST_RULES, FULL -> 422;
            case TOO_FAST -> 429;
            case UNAVAILABLE -> 503;
        };
    }

    private static void explain(RoutingContext request) {
        if (request.response().headWritten() || request.response().closed()) {
            return;
        }
        Throwable failure = request.failure();
        String stock = BY_STATUS.get(request.statusCode());
        if (failure instanceof Refusal refusal) {
            send(request, status(refusal), refusal.getMessage());
        } else if (failure instanceof StoreFailure) {
            LOG.error("The database failed: {}", failure.getMessage());
            send(request, 503, "The server cannot use its database just now, so nothing was saved. Try again.");
        } else if (failure instanceof FileSystemException || failure instanceof IOException) {
            LOG.error("A temporary file failed: {}", failure.getMessage());
            send(request, 503, "The server cannot use its disk just now, so nothing was saved. Try again.");
        } else if (failure instanceof OutOfMemoryError) {
            LOG.error("A request ran out of memory");
            send(request, 503, "The server is short of memory just now, so nothing was saved. Try again.");
        } else if (stock != null) {
            send(request, request.statusCode(), stock);
        } else {
            LOG.error("A request failed", failure);
            send(request, 500, "Something went wrong on the server.");
            if (failure instanceof LinkageError) {
                // A class that has once failed to load, as it may when memory is short, never will.
                request.vertx().exceptionHandler().handle(failure);
            }
        }
    }

    private static void send(RoutingContext request, int status, String sentence) {
        String accepted = request.request().getHeader(HttpHeaders.ACCEPT);
        if (accepted != null
                && accepted.contains("text/html")
                && !request.request().path().startsWith("/api/")) {
            boolean posted = request.request().method().equals(HttpMethod.POST);
            List<Map.Entry<String, String>> fields = request.request().isExpectMultipart()
                    ? request.request().formAttributes().entries()
                    : List.of();
            Reply.pageNow(request, status, "http/error.jte", new Page(status, sentence, posted, fields));
        } else {
            Reply.json(request, status, Future.succeededFuture(Map.of("error", sentence)));
        }
    }
}
