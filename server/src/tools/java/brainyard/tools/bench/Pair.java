package brainyard.tools.bench;

import brainyard.http.Secrets;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientAgent;
import io.vertx.core.http.HttpClientConnection;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpConnectOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * Two players who play game after game. One of them moves each second, and each keeps an event stream open. They share
 * a connection for their moves, which keeps 10,000 players within the usual limit on open files.
 */
final class Pair {
    /** What all pairs share. Each move's time, in milliseconds, goes to {@code answered}. */
    record Hall(Vertx vertx, HttpClientAgent client, URI server, Supplier<Script> games, DoubleConsumer answered) {}

    private static final long TURN_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Hall hall;
    private final List<String> cookies = List.of(newCookie(), newCookie());
    private final Future<HttpClientConnection> requests;
    private long due = System.nanoTime();

    Pair(Hall hall) {
        this.hall = hall;
        requests = connect();
    }

    private static String newCookie() {
        return "brainyard_device=" + Secrets.create();
    }

    /** Ends only by failing. */
    void play(Consumer<Throwable> failed) {
        Script script = hall.games().get();
        post(0, "/api/tables", script.newTable())
                .map(view -> "/api/tables/" + view.toJsonObject().getString("code"))
                .compose(table -> post(1, table + "/seats", "{\"name\": \"Ben\"}")
                        .compose(seated -> Future.all(listen(0, table), listen(1, table)))
                        .compose(streams -> moves(table, script.steps())
                                .onSuccess(over ->
                                        streams.<HttpClientConnection>list().forEach(HttpClientConnection::close))))
                .onComplete(over -> play(failed), failed::accept);
    }

    /** Moves keep to a timetable, so a slow server is sent no fewer, and a move that it held up counts as late. */
    private Future<?> moves(String table, List<Script.Step> steps) {
        if (steps.isEmpty()) {
            return Future.succeededFuture();
        }
        due += TURN_NANOS;
        long early = due - System.nanoTime();
        return hall.vertx()
                .timer(Math.max(1, early), TimeUnit.NANOSECONDS)
                .compose(now -> {
                    long sent = early > 0 ? System.nanoTime() : due;
                    return post(
                                    steps.get(0).seat(),
                                    table + "/moves",
                                    steps.get(0).body())
                            .onSuccess(view -> hall.answered().accept(Timings.millisSince(sent)));
                })
                .compose(view -> moves(table, steps.subList(1, steps.size())));
    }

    private Future<HttpClientConnection> listen(int seat, String table) {
        return connect()
                .compose(connection -> send(connection, seat, HttpMethod.GET, table + "/events", "")
                        .onSuccess(stream -> stream.exceptionHandler(hungUp -> {}))
                        .map(connection));
    }

    private Future<Buffer> post(int seat, String path, String body) {
        return requests.compose(connection ->
                send(connection, seat, HttpMethod.POST, path, body).compose(HttpClientResponse::body));
    }

    private Future<HttpClientResponse> send(
            HttpClientConnection connection, int seat, HttpMethod method, String path, String body) {
        return connection
                .request(new RequestOptions().setMethod(method).setURI(path).putHeader("Cookie", cookies.get(seat)))
                .compose(request -> request.send(body))
                .expecting(HttpResponseExpectation.SC_SUCCESS);
    }

    private Future<HttpClientConnection> connect() {
        return hall.client()
                .connect(new HttpConnectOptions()
                        .setHost(hall.server().getHost())
                        .setPort(hall.server().getPort()))
                .onSuccess(connection -> connection.exceptionHandler(lost -> {}));
    }
}
