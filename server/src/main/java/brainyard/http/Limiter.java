package brainyard.http;

import static java.util.Objects.requireNonNull;

import brainyard.game.Refusal;
import brainyard.live.Crew;
import brainyard.table.Allowance;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.Tables;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import brainyard.web.http.Cost;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.PlatformHandler;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Holds each address to its {@link Limits}. It comes before the body is read, so a refusal costs next to nothing. */
public final class Limiter {
    private static final int TRACKED_ADDRESSES = 100_000;
    private static final int BODY_PATIENCE = 5;
    private static final int LARGEST_SMALL_BODY = 16 * 1024;

    /** What a new table, seat, player or deck takes in rows and indexes, apart from its contents. */
    private static final int STORED_BYTES_A_CREATION = 1000;

    private static final String ALLOWANCE = "allowance";

    /** What a limit counts, as its refusal tells them apart. */
    private enum Counted {
        REQUESTS,
        LARGE_REQUESTS,
        CREATIONS,
        WRONG_CODES,
        SEARCHES,
        STREAMS,
        DOWNLOADS,
        IMPORTS
    }

    private final Limits limits;
    private final Front front;
    private final Tables tables;
    private final FairShares shares;
    private final Cache<String, AtomicInteger> wrongCodes = keptFor(Duration.ofMinutes(1));
    private final Cache<String, Allowance> allowances = keptFor(Duration.ofDays(1));
    private final Map<Cost, PlatformHandler> byCost;

    Limiter(Limits limits, Front front, Tables tables, FairShares shares) {
        this.shares = shares;
        this.tables = tables;
        this.limits = limits;
        this.front = front;
        byCost = Map.of(
                Cost.CREATION,
                perMinute(limits.creationsPerMinute(), Counted.CREATIONS),
                Cost.LOOKUP,
                this::limitWrongCodes,
                Cost.SEARCH,
                atOnce(limits.searchesAtOnce(), Counted.SEARCHES),
                Cost.STREAM,
                atOnce(limits.streamsAtOnce(), Counted.STREAMS),
                Cost.DOWNLOAD,
                atOnce(limits.downloadsAtOnce(), Counted.DOWNLOADS),
                Cost.IMPORT,
                atOnce(limits.importsAtOnce(), Counted.IMPORTS));
    }

    /** Sets the limits that hold for every request. */
    public void limit(Route everything, Vertx vertx) {
        everything
                .handler(new SlowBodies(vertx, limits.patience().multipliedBy(BODY_PATIENCE)))
                .handler((PlatformHandler) this::findAllowance)
                .handler(perMinute(limits.requestsPerMinute(), Counted.REQUESTS))
                .handler(atOnce(limits.requestsAtOnce(), Counted.REQUESTS))
                .handler(ifLarge(atOnce(limits.largeBodiesAtOnce(), Counted.LARGE_REQUESTS)));
    }

    /** A body is held in memory while it comes in. One of unknown length may be large. */
    private static PlatformHandler ifLarge(PlatformHandler limit) {
        return request -> {
            MultiMap headers = request.request().headers();
            String length = headers.get(HttpHeaders.CONTENT_LENGTH);
            if (length == null
                    ? headers.contains(HttpHeaders.TRANSFER_ENCODING)
                    : Long.parseLong(length) > LARGEST_SMALL_BODY) {
                limit.handle(request);
            } else {
                request.next();
            }
        };
    }

    public void limit(Route route, Cost cost) {
        route.handler(requireNonNull(byCost.get(cost)));
        if (cost == Cost.LOOKUP) {
            route.failureHandler(this::countIfUnknown);
        }
        if (cost == Cost.CREATION) {
            route.handler((PlatformHandler) Limiter::chargeForCreation);
        }
    }

    private void findAllowance(RoutingContext request) {
        request.put(
                        ALLOWANCE,
                        allowances.get(
                                front.client(request.request()), first -> new Allowance(limits.storedBytesPerDay())))
                .next();
    }

    /** What the request's address may still store today. */
    static Allowance allowance(RoutingContext request) {
        return request.get(ALLOWANCE);
    }

    private static void chargeForCreation(RoutingContext request) {
        allowance(request).requireRoomToBegin(STORED_BYTES_A_CREATION);
        allowance(request).spend(STORED_BYTES_A_CREATION);
        request.next();
    }

    private PlatformHandler perMinute(int most, Counted things) {
        Cache<String, AtomicInteger> counts = keptFor(Duration.ofMinutes(1));
        return request -> {
            if (count(counts, request) > most) {
                throw tooMany(ErrorText.tooManyAMinute(things, most));
            }
            request.next();
        };
    }

    private PlatformHandler atOnce(int most, Counted things) {
        Map<String, Integer> open = new HashMap<>();
        return request -> {
            String client = front.client(request.request());
            if (open.getOrDefault(client, 0) >= most) {
                throw tooMany(ErrorText.tooManyAtOnce(things, most));
            }
            open.merge(client, 1, Integer::sum);
            request.addEndHandler(
                    ended -> open.computeIfPresent(client, (same, count) -> count == 1 ? null : count - 1));
            request.next();
        };
    }

    /** Stops an address from searching for table codes by trying them. Those who are at a table already play on. */
    private void limitWrongCodes(RoutingContext request) {
        AtomicInteger missed = wrongCodes.getIfPresent(front.client(request.request()));
        if (missed == null || missed.get() < limits.wrongCodesPerMinute()) {
            request.next();
            return;
        }
        Code code = CoreRoutes.codeOf(request);
        Device device = DeviceCookie.peek(request);
        // The body waits until its handler is there to take it.
        request.request().pause();
        shares.run(request, Crew.TABLES, Optional.of(code), () -> tables.belongsAt(code, device))
                .otherwise(false)
                .onSuccess(belongs -> {
                    if (belongs) {
                        request.next();
                    } else {

                        request.fail(
                                tooMany(ErrorText.tooManyAMinute(Counted.WRONG_CODES, limits.wrongCodesPerMinute())));
                    }
                    request.request().resume();
                });
    }

    void countWrongCode(RoutingContext request) {
        count(wrongCodes, request);
    }

    private void countIfUnknown(RoutingContext request) {
        if (request.failure() instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNKNOWN) {
            countWrongCode(request);
        }
        request.next();
    }

    private int count(Cache<String, AtomicInteger> counts, RoutingContext request) {
        return counts.get(front.client(request.request()), first -> new AtomicInteger())
                .incrementAndGet();
    }

    private static <T> Cache<String, T> keptFor(Duration span) {
        return Caffeine.newBuilder()
                .maximumSize(TRACKED_ADDRESSES)
                .expireAfterWrite(span)
                .build();
    }

    private static Refusal tooMany(Message reason) {
        return new Refusal(Refusal.Kind.TOO_FAST, reason);
    }
}
