package brainyard.tools.bench;

import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.River;
import brainyard.river.Rule;
import brainyard.river.Solver;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.river.puzzles.Structure;
import brainyard.river.shelf.Shelf;
import brainyard.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long puzzles take to generate and to solve, and how much the generated ones vary. */
public final class PuzzleTimes {
    private static final int WARM_UP = 50;
    private static final int PUZZLES = 1000;
    private static final int SOLVES = 10;

    private PuzzleTimes() {}

    public static void main(String[] args) {
        Markdown.header("Level", List.of("Median / 95% / worst, ms", "Within 30 ms", "Different structures in 1,000"));
        for (Grade grade : Grade.values()) {
            timeGeneration(grade);
        }
        Markdown.header("Puzzle", List.of("Median / worst, ms"));
        timeSolving(
                "Any in the campaign",
                Shelf.entries().stream().map(Campaign.Entry::puzzle).toList());
        Random random = new Random(1);
        timeSolving("Largest, no rules", () -> largest(List.of(), Optional.empty(), random));
        timeSolving("Largest, 64 rules", () -> largest(random));
        timeSolving(
                "Largest, 64 rules and a weight limit",
                () -> largest(mildRules(), Optional.of(5 * Member.MOST_WEIGHT), random));
    }

    private static void timeGeneration(Grade grade) {
        Random random = new Random(1);
        for (int round = 0; round < WARM_UP; round++) {
            Generator.generate(grade, random);
        }
        Timings timings = new Timings();
        List<Puzzle> puzzles = new ArrayList<>();
        for (int round = 0; round < PUZZLES; round++) {
            timings.time(() -> puzzles.add(Generator.generate(grade, random)));
        }
        Markdown.row(
                Words.capitalised(Words.slug(grade)),
                List.of(
                        timings.percentiles(50, 95, 100),
                        timings.shareWithin(30),
                        String.valueOf(
                                puzzles.stream().map(Structure::of).distinct().count())));
    }

    private static void timeSolving(String name, Supplier<Puzzle> different) {
        timeSolving(name, Stream.generate(different).limit(1 + SOLVES).toList());
    }

    /** Each is solved once, so that no search is remembered. The first only warms up. */
    private static void timeSolving(String name, List<Puzzle> puzzles) {
        solve(puzzles.get(0));
        Timings timings = new Timings();
        puzzles.stream().skip(1).forEach(puzzle -> timings.time(() -> solve(puzzle)));
        Markdown.row(name, List.of(timings.percentiles(50, 100)));
    }

    private static void solve(Puzzle puzzle) {
        if (new Solver(new River(puzzle)).solution().isEmpty()) {
            throw new IllegalStateException("A puzzle with no solution says little about the solver's speed.");
        }
    }

    /** The most members, seats and rules. Each call deals the paces anew, and so needs a search of its own. */
    static Puzzle largest(Random random) {
        return largest(mildRules(), Optional.empty(), random);
    }

    /** Everyone rows, each at a different pace, so nearly every position is reached and by many ways. */
    private static Puzzle largest(List<Rule> rules, Optional<Integer> maxWeight, Random random) {
        List<Integer> paces =
                new ArrayList<>(IntStream.range(0, Puzzle.LARGEST_CAST).boxed().toList());
        Collections.shuffle(paces, random);
        List<Member> cast = IntStream.range(0, Puzzle.LARGEST_CAST)
                .mapToObj(index -> new Member(
                        id(index),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(true),
                        Optional.of(Member.MOST_WEIGHT - 30 * paces.get(index)),
                        Optional.of(1 + paces.get(index) * (Member.MOST_COST - 1) / (Puzzle.LARGEST_CAST - 1))))
                .toList();
        return new Puzzle(Optional.empty(), cast, new Puzzle.Boat(Puzzle.MOST_SEATS, maxWeight), Optional.of(rules));
    }

    /** Each rule forbids one pair to be quite alone, so all must be checked and hardly any group is ruled out. */
    private static List<Rule> mildRules() {
        List<Rule> rules = new ArrayList<>();
        for (int rule = 0; rule < Puzzle.MOST_RULES; rule++) {
            String who = id(rule);
            String whom = id(rule + 1 + rule / Puzzle.LARGEST_CAST);
            List<String> others = IntStream.range(0, Puzzle.LARGEST_CAST)
                    .mapToObj(PuzzleTimes::id)
                    .filter(id -> !id.equals(who) && !id.equals(whom))
                    .toList();
            rules.add(new Rule.Harms(List.of(who), List.of(whom), Optional.of(others)));
        }
        return rules;
    }

    private static String id(int index) {
        return "sheep" + (1 + index % Puzzle.LARGEST_CAST);
    }
}
