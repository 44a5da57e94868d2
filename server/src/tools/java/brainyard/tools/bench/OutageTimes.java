package brainyard.tools.bench;

import brainyard.guess.GuessMove;
import brainyard.support.Bot;
import brainyard.support.JarProcess;
import brainyard.support.PostgresServer;
import brainyard.support.Room;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** How soon a class is told that its moves cannot be saved, while PostgreSQL is away. */
public final class OutageTimes {
    private static final int SEATS = 40;
    private static final int TRIES_EACH = 5;

    private OutageTimes() {}

    public static void main(String[] args) throws Exception {
        PostgresServer postgres = PostgresServer.get();
        Markdown.header("PostgreSQL", List.of("Refused in, median / worst in ms"));
        row("Silent", postgres, postgres::frozen);
        row("Crashed", postgres, () -> {
            postgres.crash();
            return postgres::start;
        });
    }

    /** @param outage begins one, and returns what ends it */
    private static void row(String name, PostgresServer postgres, Callable<AutoCloseable> outage) throws Exception {
        try (JarProcess server = Launch.jar(List.of()).serve("--database=" + postgres.newDatabase())) {
            Room room = new Room(new Bot(server.address()), server.address(), "guess", "{}", SEATS).joinedBy(SEATS);
            Queue<Double> waits = new ConcurrentLinkedQueue<>();
            AutoCloseable away = outage.call();
            try (away) {
                room.allAtOnce(seat -> IntStream.range(0, TRIES_EACH).forEach(again -> waits.add(refusal(room, seat))));
            }
            Timings timings = new Timings();
            waits.forEach(timings::add);
            Markdown.row(name, List.of(timings.percentiles(50, 100)));
        }
    }

    private static double refusal(Room room, int seat) {
        long start = System.nanoTime();
        room.players.get(seat).move(room.code, seat, 0, new GuessMove.Look()).expect(503);
        return Timings.millisSince(start);
    }
}
