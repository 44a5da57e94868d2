package brainyard.http;

import brainyard.live.Crew;
import brainyard.live.TableWatchers;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.Table;
import brainyard.table.TableNews;
import brainyard.table.Tables;
import brainyard.web.http.Cost;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;

/** A table's two event streams: whole views for programs, and brief news with a heartbeat for pages. */
record TableStreams(Tables tables, TableWatchers watchers, FairShares shares, Duration heartbeat) {
    void mount(LimitedRouter router) {
        List<Cost> costs = List.of(Cost.LOOKUP, Cost.STREAM);
        router.route(HttpMethod.GET, "/api/tables/:code/events", costs)
                .handler(request -> stream(request, EventStream.COMMENT, tables::viewOf));
        router.route(HttpMethod.GET, "/t/:code/news", costs)
                .handler(request -> stream(request, EventStream.HEARTBEAT, (table, device) -> TableNews.of(table)));
    }

    private void stream(RoutingContext request, String filler, BiFunction<Table<?, ?>, Device, Record> event) {
        EventStream stream = new EventStream(request);
        Code code = CoreRoutes.codeOf(request);
        Device device = DeviceCookie.peek(request);
        shares.admit(
                        request,
                        Crew.TABLES,
                        () -> watchers.noteWatching(code, device)
                                .compose(noted ->
                                        watchers.watch(code, table -> stream.send(event.apply(table, device)))))
                .onComplete(
                        stop -> stream.keepAlive(heartbeat, filler, () -> watchers.noteWatching(code, device), stop),
                        request::fail);
    }
}
