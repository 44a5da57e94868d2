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
import brainyard.river.puzzles.Daily;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.store.Store;
import brainyard.text.ErrorText;
import brainyard.text.Words;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** Hands out puzzles. Searches take turns, so that a hard one holds up no table. */
public final class Shelf {
    public static final Campaign CAMPAIGN = Json.readResource("/campaign.json", Campaign.class);

    /** A puzzle that can be played. */
    @InJson
    public record Rated(int par, Puzzle puzzle) {
        static Rated of(Puzzle puzzle) {
            return new Rated(requireNonNull(Solution.of(puzzle).par()), puzzle);
        }
    }

    private final Store store;
    private final Turns turns;
    private final RecentSearches searches;
    private final Clock clock;
    private final Random random;

    public Shelf(Store store, Turns turns, RecentSearches searches, Clock clock, Random random) {
        this.store = store;
        this.turns = turns;
        this.searches = searches;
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
    public <T> T search(int castSize, Supplier<T> work) {
        return turns.in(Solver.effort(castSize) == Effort.GREAT ? Lane.LONG_SEARCH : Lane.SEARCH, work);
    }

    public Solution solve(Puzzle puzzle) {
        return search(puzzle.cast().size(), () -> Solution.of(solver(puzzle)));
    }

    public Rated take(Source source) {
        return switch (source.kind()) {
            case CAMPAIGN ->
                entries().stream()
                        .filter(entry -> entry.id().equals(source.key()))
                        .map(entry -> new Rated(entry.par(), entry.puzzle()))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchCampaignPuzzle()));
            case DAILY -> daily(date(source.key()));
            case NEW -> fresh(source.key());
        };
    }

    public Rated fresh(String level) {
        Grade grade = Words.withSlug(Grade.class, level).orElseThrow(() -> Refusal.malformed(ErrorText.unknownGrade()));
        return turns.in(Lane.SEARCH, () -> Rated.of(Generator.generate(grade, random)));
    }

    public static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException notADate) {
            throw Refusal.malformed(ErrorText.notADate());
        }
    }

    /**
     * One that has been served is kept, so that a better generator never changes it. No time zone is more than a day ahead
     * of UTC, so every player's today is on offer.
     */
    public Rated daily(LocalDate day) {
        if (day.isAfter(clock.instant().atZone(ZoneOffset.UTC).toLocalDate().plusDays(1)) || day.toEpochDay() < 0) {
            throw new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noDailyYet());
        }
        return Json.readStored(
                store.read(rows -> rows.dailies().find(day)).orElseGet(() -> makeDaily(day)), Rated.class);
    }

    private String makeDaily(LocalDate day) {
        String made = turns.in(Lane.SEARCH, () -> Json.write(Rated.of(Daily.of(day))));
        return store.write(rows -> {
            Optional<String> meanwhile = rows.dailies().find(day);
            if (meanwhile.isEmpty()) {
                rows.dailies().add(day, made);
            }
            return meanwhile.orElse(made);
        });
    }
}
