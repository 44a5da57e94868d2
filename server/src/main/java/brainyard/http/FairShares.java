package brainyard.http;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import brainyard.live.Crew;
import brainyard.live.Queues;
import brainyard.live.Workers;
import brainyard.table.Code;
import brainyard.table.Device;
import io.vertx.core.Future;
import io.vertx.core.http.HttpClosedException;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lets each device and each network address have only its share of the workers. Their other requests wait without a thread. */
final class FairShares {
    private static final int MOST_FOR_A_DEVICE = 8;

    private final Front front;
    private final Workers workers;
    private final Queues<Map.Entry<Crew, String>> byDevice = new Queues<>(MOST_FOR_A_DEVICE);
    private final Map<Crew, Queues<String>> byAddress =
            Stream.of(Crew.values()).collect(toMap(crew -> crew, crew -> new Queues<>(crew.forAnAddress())));

    FairShares(Front front, Workers workers) {
        this.front = front;
        this.workers = workers;
    }

    /** For a job that starts workers of this crew by itself. */
    <T> Future<T> admit(RoutingContext request, Crew crew, Supplier<Future<T>> job) {
        Device device = DeviceCookie.peek(request);
        Supplier<Future<T>> ofAddress =
                () -> requireNonNull(byAddress.get(crew)).run(front.client(request.request()), job);
        return device.equals(Device.UNKNOWN) ? ofAddress.get() : byDevice.run(Map.entry(crew, device.id()), ofAddress);
    }

    /** A search for a client that has hung up meanwhile is not begun. */
    <T> Future<T> run(RoutingContext request, Crew crew, Optional<Code> table, Supplier<T> job) {
        return admit(request, crew, () -> {
            if (crew == Crew.SEARCHES && request.response().closed()) {
                return Future.failedFuture(new HttpClosedException("The client has hung up."));
            }
            return table.isPresent() ? workers.run(crew, table.get(), job) : workers.run(crew, job);
        });
    }
}
