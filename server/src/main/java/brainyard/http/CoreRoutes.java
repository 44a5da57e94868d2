package brainyard.http;

import brainyard.json.Json;
import brainyard.live.Crew;
import brainyard.live.QuickMoves;
import brainyard.table.Code;
import brainyard.table.MoveRequest;
import brainyard.web.http.Body;
import brainyard.web.http.Cost;
import brainyard.web.http.Fields;
import brainyard.web.http.Reply;
import brainyard.web.http.Request;
import brainyard.web.http.Routes;
import brainyard.web.table.TableApi;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.util.Optional;
import java.util.function.Function;

/** Serves the core's routes: each request is read on the event loop, answered on a worker, and sent from the loop again. */
record CoreRoutes(LimitedRouter router, FairShares shares, QuickMoves moves, Addresses addresses) {
    void mount(Routes.Route route) {
        Function<RoutingContext, Future<Reply>> answering = answering(route);
        router.route(HttpMethod.valueOf(route.method()), route.path(), route.costs())
                .handler(context ->
                        answering.apply(context).onComplete(reply -> send(route, context, reply), context::fail));
    }

    private Function<RoutingContext, Future<Reply>> answering(Routes.Route route) {
        if (route.costs().contains(Cost.IMPORT)) {
            return context -> Upload.receive(context, file -> answer(route, context, Fields.NONE, file));
        }
        if (route.path().equals(TableApi.MOVES) && moves.possible()) {
            return context -> move(route, context);
        }
        return context -> answer(route, context, formOf(context), Body.of(bytes(context)));
    }

    private Future<Reply> move(Routes.Route route, RoutingContext context) {
        byte[] body = bytes(context);
        return moves.play(codeOf(context), DeviceCookie.peek(context), Json.read(body, MoveRequest.class))
                .compose(played -> played.isPresent()
                        ? Future.succeededFuture(Reply.json(CookieClient.languageOf(context), played.get()))
                        : answer(route, context, Fields.NONE, Body.of(body)));
    }

    /** Of the table that a route with {@link Cost#LOOKUP} is about. */
    static Code codeOf(RoutingContext context) {
        String inPath = context.pathParam("code");
        return inPath != null
                ? Code.parse(inPath)
                : Code.parseTyped(context.request().getParam("code", ""));
    }

    private static byte[] bytes(RoutingContext context) {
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
        boolean atTable = route.costs().contains(Cost.LOOKUP);
        Crew crew = route.costs().contains(Cost.SEARCH) ? Crew.SEARCHES : atTable ? Crew.TABLES : Crew.OTHERS;
        return shares.run(
                context,
                crew,
                atTable ? Optional.of(codeOf(context)) : Optional.empty(),
                () -> route.handler().answer(request));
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
            new Download(context, shares, (Reply.Download) reply).send();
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
