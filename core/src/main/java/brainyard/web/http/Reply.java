package brainyard.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.text.Language;
import brainyard.web.shell.Html;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The kinds of answer that routes give. None may be cached, since each is for one device at one moment. */
public final class Reply {
    private Reply() {}

    public static void json(RoutingContext request, int status, Future<?> value) {
        value.map(each -> Json.tell(each, Language.ENGLISH))
                .onComplete(json -> send(request, status, HttpHeaderValues.APPLICATION_JSON, json), request::fail);
    }

    public static void html(RoutingContext request, int status, Future<String> page) {
        DeviceCookie.offer(request);
        page.onComplete(text -> send(request, status, "text/html; charset=utf-8", text), request::fail);
    }

    public static void page(RoutingContext request, int status, String template, Future<?> model) {
        html(request, status, model.map(known -> Html.render(template, known)));
    }

    public static void pageNow(RoutingContext request, int status, String template, Object model) {
        page(request, status, template, Future.succeededFuture(model));
    }

    /** Sends the browser on to another page. */
    public static void redirect(RoutingContext request, Future<String> path) {
        path.onComplete(
                to -> request.response()
                        .setStatusCode(303)
                        .putHeader(HttpHeaders.LOCATION, to)
                        .end(),
                request::fail);
    }

    /** Does what a form asks and goes on to the page that this gives, or shows the form again with the refusal. */
    public static void afterForm(
            RoutingContext request, Supplier<Future<String>> action, BiConsumer<Integer, String> showAgain) {
        Future.succeededFuture()
                .compose(start -> action.get())
                .onComplete(path -> redirect(request, Future.succeededFuture(path)), failure -> {
                    if (failure instanceof Refusal refusal) {
                        showAgain.accept(Errors.status(refusal), refusal.getMessage());
                    } else {
                        request.fail(failure);
                    }
                });
    }

    static void send(RoutingContext request, int status, String type, String text) {
        send(request, status, type, text.getBytes(UTF_8));
    }

    private static void send(RoutingContext request, int status, CharSequence type, byte[] body) {
        request.response()
                .setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, type)
                .putHeader(HttpHeaders.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .end(Buffer.buffer(body));
    }
}
