package brainyard.river.shelf;

import static java.util.Objects.requireNonNull;

import brainyard.game.Effort;
import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.River;
import brainyard.river.Solution;
import brainyard.river.Solver;
import brainyard.river.Source;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.store.DailyStore;
import brainyard.store.Database;
import brainyard.text.Words;
import brainyard.work.Workers;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;

/** Hands out puzzles. Searches run on threads of their own, so that a hard one holds up no table. */
public final class Shelf {
    public static final Campaign CAMPAIGN = Json.readResource("/campaign.json", Campaign.class);
    private static final int SEARCHERS = 2;

    /** A puzzle that can be played. */
    @InJson
    public record Rated(int par, Puzzle puzzle) {
        static Rated of(Puzzle puzzle) {
            return new Rated(requireNonNull(Solution.of(puzzle).par()), puzzle);
        }
    }

    private final WorkerExecutor searchers;
    private final Workers workers;
    private final RecentSearches searches;
    private final DailyStore dailies;
    private final InstantSource clock;
    private final Random random;

    public Shelf(Vertx vertx, Database database, RecentSearches searches, InstantSource clock, Random random) {
        this.searches = searches;
        this.searchers = vertx.createSharedWorkerExecutor("search", SEARCHERS);
        this.workers = new Workers(vertx);
        this.dailies = new DailyStore(database);
        this.clock = clock;
        this.random = random;
    }

    /** The campaign's puzzles, in the order that they are played. */
    public static List<Campaign.Entry> entries() {
        return CAMPAIGN.chapters().stream()
                .flatMap(chapter -> chapter.puzzles().stream())
                .toList();
    }

    /** Refuses a puzzle that is unsafe at the start. May be slow, so it is for work that {@link #search} runs. */
    public Solver solver(Puzzle puzzle) {
        return searches.solver(new River(puzzle));
    }

    /** Runs work that solves a puzzle with a cast of this size. */
    public <T> Future<T> search(int castSize, Callable<T> work) {
        return Solver.effort(castSize) == Effort.GREAT ? workers.run(Effort.GREAT, work) : search(work);
    }

    private <T> Future<T> search(Callable<T> work) {
        return searchers.executeBlocking(work, false);
    }

    public Future<Rated> take(Source source) {
        return switch (source.kind()) {
            case CAMPAIGN ->
                Future.succeededFuture(entries().stream()
                        .filter(entry -> entry.id().equals(source.key()))
                        .map(entry -> new Rated(entry.par(), entry.puzzle()))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "The campaign has no such puzzle.")));
            case DAILY -> daily(date(source.key()));
            case NEW -> fresh(source.key());
        };
    }

    public Future<Rated> fresh(String level) {
        Grade grade = Words.withSlug(Grade.class, level)
                .orElseThrow(() -> Refusal.malformed("The level must be easy, medium, hard or expert."));
        long seed = random.nextLong();
        return search(() -> Rated.of(Generator.generate(grade, new Random(seed))));
    }

    public static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException notADate) {
            throw Refusal.malformed("The date must be a real one, written as in 2027-03-14.");
        }
    }

    /** No time zone is more than a day ahead of UTC, so every player's today is on offer. */
    public Future<Rated> daily(LocalDate day) {
        if (day.isAfter(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).plusDays(1))
                || day.isBefore(LocalDate.EPOCH)) {
            throw new Refusal(Refusal.Kind.UNKNOWN, "There is no puzzle for that day yet.");
        }
        Grade grade = switch (day.getDayOfWeek()) {
            case MONDAY, TUESDAY -> Grade.EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> Grade.MEDIUM;
            case SATURDAY, SUNDAY -> Grade.HARD;
        };
        // Neighbouring seeds start Random off alike, so the day is scrambled first.
        long seed = new SplittableRandom(day.toEpochDay()).nextLong();
        return dailies.find(day)
                .compose(kept -> kept.map(Future::succeededFuture)
                        .orElseGet(() -> search(() -> Json.write(Rated.of(Generator.generate(grade, new Random(seed)))))
                                .compose(made -> dailies.keep(day, made))))
                .map(json -> Json.readStored(json, Rated.class));
    }
}
