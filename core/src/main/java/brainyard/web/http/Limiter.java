package brainyard.web.http;

import static java.util.Objects.requireNonNull;

import brainyard.game.Refusal;
import brainyard.table.Allowance;
import brainyard.table.Code;
import brainyard.table.Tables;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.PlatformHandler;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Holds each address to its {@link Limits}. It comes before the body is read, so a refusal costs next to nothing. */
public final class Limiter {
    private static final int TRACKED_ADDRESSES = 100_000;
    private static final int BODY_PATIENCE = 5;
    private static final int LARGEST_SMALL_BODY = 16 * 1024;

    private static final String NEXT_MINUTE = "a minute. Wait a minute, then try again";

    /** What a new table, seat, player or deck takes in rows and indexes, apart from its contents. */
    private static final int STORED_BYTES_A_CREATION = 1000;

    private static final String ALLOWANCE = "allowance";

    private final Limits limits;
    private final Front front;
    private final Tables tables;
    private final Cache<String, AtomicInteger> wrongCodes = keptFor(Duration.ofMinutes(1));
    private final Cache<String, Allowance> allowances = keptFor(Duration.ofDays(1));
    private final Map<Cost, PlatformHandler> byCost;

    public Limiter(Limits limits, Front front, Tables tables) {
        this.tables = tables;
        this.limits = limits;
        this.front = front;
        byCost = Map.of(
                Cost.CREATION,
                perMinute(limits.creationsPerMinute(), "new games and players"),
                Cost.LOOKUP,
                this::limitWrongCodes,
                Cost.SEARCH,
                atOnce(limits.searchesAtOnce(), "puzzles being set up or solved"),
                Cost.STREAM,
                atOnce(limits.streamsAtOnce(), "event streams"),
                Cost.DOWNLOAD,
                atOnce(limits.downloadsAtOnce(), "exports and lists of decks"),
                Cost.IMPORT,
                atOnce(limits.importsAtOnce(), "imports"));
    }

    /** Sets the limits that hold for every request. */
    public void limit(Route everything) {
        everything
                .handler((PlatformHandler) this::limitWaitForBody)
                .handler((PlatformHandler) this::findAllowance)
                .handler(perMinute(limits.requestsPerMinute(), "requests"))
                .handler(atOnce(limits.requestsAtOnce(), "requests"))
                .handler(ifLarge(atOnce(limits.largeBodiesAtOnce(), "large requests")));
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
            route.failureHandler(this::countWrongCode);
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

    private void limitWaitForBody(RoutingContext request) {
        if (!request.request().isEnded()) {
            long timer = request.vertx().setTimer(limits.patience().toMillis() * BODY_PATIENCE, late -> {
                if (!request.request().isEnded()) {
                    request.request().connection().close();
                }
            });
            request.addEndHandler(ended -> request.vertx().cancelTimer(timer));
        }
        request.next();
    }

    private PlatformHandler perMinute(int most, String things) {
        Cache<String, AtomicInteger> counts = keptFor(Duration.ofMinutes(1));
        return request -> {
            if (count(counts, request) > most) {
                throw tooMany(things, most, NEXT_MINUTE);
            }
            request.next();
        };
    }

    private PlatformHandler atOnce(int most, String things) {
        Map<String, Integer> open = new HashMap<>();
        return request -> {
            String client = front.client(request.request());
            if (open.getOrDefault(client, 0) >= most) {
                throw tooMany(things, most, "at once. Try again in a moment");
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
        Code code = Code.parseTyped(request.request().getParam("code", ""));
        tables.belongsAt(code, DeviceCookie.peek(request)).otherwise(false).onSuccess(belongs -> {
            if (belongs) {
                request.next();
            } else {
                request.fail(tooMany("wrong table codes", limits.wrongCodesPerMinute(), NEXT_MINUTE));
            }
        });
    }

    private void countWrongCode(RoutingContext request) {
        if (request.failure() instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNKNOWN) {
            count(wrongCodes, request);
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

    private static Refusal tooMany(String things, int most, String span) {
        return new Refusal(
                Refusal.Kind.TOO_FAST,
                String.format(
                        Locale.ROOT,
                        "Too many %s from this network address: the limit is %,d %s.",
                        things,
                        most,
                        span));
    }
}
