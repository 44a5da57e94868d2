package brainyard.http;

import brainyard.game.Refusal;
import brainyard.store.StoreFailure;
import brainyard.text.ErrorText;
import brainyard.text.Language;
import brainyard.text.Message;
import brainyard.web.http.Body;
import brainyard.web.http.Errors;
import io.vertx.core.file.FileSystemException;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong with a request into a status and a reason. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private static final Map<Integer, Message> BY_STATUS = Map.of(
            400,
            ErrorText.malformedRequest(),
            404,
            ErrorText.noSuchAddress(),
            405,
            ErrorText.wrongMethod(),
            413,
            ErrorText.tooLarge(Body.LARGEST >> 10, Body.LARGEST_IMPORT >> 20));

    private Failures() {}

    static void mount(Router router) {
        router.route().failureHandler(Failures::explain);
        BY_STATUS.forEach((status, reason) -> router.errorHandler(status, request -> send(request, status, reason)));
    }

    private static void explain(RoutingContext request) {
        if (request.response().headWritten() || request.response().closed()) {
            return;
        }
        Throwable failure = request.failure();
        Message stock = BY_STATUS.get(request.statusCode());
        if (failure instanceof Refusal refusal) {
            send(request, Errors.status(refusal), refusal.reason(), refusal.code());
        } else if (failure instanceof StoreFailure) {
            LOG.error("The database failed: {}", failure.getMessage());
            send(request, 503, ErrorText.databaseFailed());
        } else if (failure instanceof FileSystemException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException) {
            LOG.error("A temporary file failed: {}", failure.getMessage());
            send(request, 503, ErrorText.diskFailed());
        } else if (failure instanceof OutOfMemoryError) {
            LOG.error("A request ran out of memory");
            send(request, 503, ErrorText.outOfMemory());
        } else if (stock != null) {
            send(request, request.statusCode(), stock);
        } else {
            LOG.error("A request failed", failure);
            send(request, 500, ErrorText.serverFailed());
            if (failure instanceof LinkageError) {
                // A class that has once failed to load, as it may when memory is short, never will.
                request.vertx().exceptionHandler().handle(failure);
            }
        }
    }

    private static void send(RoutingContext request, int status, Message reason) {
        send(request, status, reason, Refusal.codeOf(reason));
    }

    private static void send(RoutingContext context, int status, Message reason, String code) {
        HttpServerRequest request = context.request();
        Language language = CookieClient.languageOf(context);
        CoreRoutes.send(
                context,
                Errors.wantsPage(request.path(), Optional.ofNullable(request.getHeader(HttpHeaders.ACCEPT)))
                        ? Errors.page(
                                language,
                                new Errors.Page(
                                        status,
                                        reason,
                                        request.method().equals(HttpMethod.POST),
                                        CoreRoutes.formOf(context).entries()))
                        : Errors.json(language, status, reason, code));
    }
}
