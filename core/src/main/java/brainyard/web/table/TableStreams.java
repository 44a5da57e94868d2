package brainyard.web.table;

import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.Tables;
import brainyard.web.http.Cost;
import brainyard.web.http.DeviceCookie;
import brainyard.web.http.EventStream;
import brainyard.web.http.Requests;
import brainyard.web.http.Routes;
import brainyard.web.services.Services;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.function.Function;

/** A table's two event streams: whole views for programs, and brief news with a heartbeat for pages. */
public final class TableStreams {
    private final Tables tables;
    private final Duration heartbeat;

    public TableStreams(Services services) {
        this.tables = services.tables();
        this.heartbeat = services.heartbeat();
    }

    public void mount(Routes routes) {
        routes.get("/api/tables/:code/events", Cost.LOOKUP, Cost.STREAM)
                .handler(request -> stream(
                        request,
                        EventStream.COMMENT,
                        stream -> tables.watch(Requests.code(request), DeviceCookie.peek(request), stream::send)));
        routes.get("/t/:code/news", Cost.LOOKUP, Cost.STREAM)
                .handler(request -> stream(
                        request,
                        EventStream.HEARTBEAT,
                        stream -> tables.watchForNews(Requests.code(request), stream::send)));
    }

    private void stream(RoutingContext request, String filler, Function<EventStream, Future<Runnable>> watch) {
        EventStream stream = new EventStream(request);
        Code code = Requests.code(request);
        Device device = DeviceCookie.peek(request);
        tables.noteWatching(code, device)
                .transform(noted -> watch.apply(stream))
                .onComplete(
                        stop -> stream.keepAlive(heartbeat, filler, () -> tables.noteWatching(code, device), stop),
                        request::fail);
    }
}
