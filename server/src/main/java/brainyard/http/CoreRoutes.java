package brainyard.http;

import brainyard.live.Workers;
import brainyard.web.http.Body;
import brainyard.web.http.Cost;
import brainyard.web.http.Fields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;

/** Serves the core's routes: each request is read on the event loop, answered on a worker, and sent from the loop again. */
record CoreRoutes(LimitedRouter router, Workers workers, Addresses addresses) {
    void mount(Routes.Route route) {
        router.route(HttpMethod.valueOf(route.method()), route.path(), route.costs())
                .handler(context -> {
                    Future<Reply> reply = route.costs().contains(Cost.IMPORT)
                            ? Upload.receive(context, file -> answer(route, context, Fields.NONE, file))
                            : answer(route, context, formOf(context), Body.of(bytes(context)));
                    reply.onComplete(answered -> send(route, context, answered), context::fail);
                });
    }

    static byte[] bytes(RoutingContext context) {
        Buffer body = context.body().buffer();
        return body == null ? new byte[0] : body.getBytes();
    }

    static Fields formOf(RoutingContext context) {
        return context.request().isExpectMultipart()
                ? new Fields(context.request().formAttributes().entries())
                : Fields.NONE;
    }

    private Future<Reply> answer(Routes.Route route, RoutingContext context, Fields form, Body body) {
        Request request = new Request(
                new CookieClient(context, addresses),
                context.pathParams(),
                new Fields(context.queryParams().entries()),
                form,
                body);
        return workers.run(DeviceCookie.peek(context), () -> route.handler().answer(request));
    }

    private void send(Routes.Route route, RoutingContext context, Reply reply) {
        if (reply instanceof Reply.Whole whole) {
            if (whole.status() == 404 && route.costs().contains(Cost.LOOKUP)) {
                router.limiter().countWrongCode(context);
            }
            send(context, whole);
        } else if (reply instanceof Reply.Redirect redirect) {
            context.response()
                    .setStatusCode(303)
                    .putHeader(HttpHeaders.LOCATION, redirect.path())
                    .end();
        } else {
            new Download(context, workers, (Reply.Download) reply).send();
        }
    }

    static void send(RoutingContext context, Reply.Whole reply) {
        if (reply.type().equals(Reply.HTML)) {
            DeviceCookie.offer(context);
        }
        context.response()
                .setStatusCode(reply.status())
                .putHeader(HttpHeaders.CONTENT_TYPE, reply.type())
                .putHeader(HttpHeaders.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .end(Buffer.buffer(reply.body()));
    }
}
