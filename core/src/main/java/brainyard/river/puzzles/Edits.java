package brainyard.river.puzzles;

import brainyard.river.Casting;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.river.Title;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Copies of a puzzle with one thing changed. */
public final class Edits {
    private Edits() {}

    public static Puzzle titled(Puzzle puzzle, Title title) {
        return new Puzzle(Optional.of(title), puzzle.cast(), puzzle.boat(), puzzle.rules());
    }

    static Puzzle withRule(Puzzle puzzle, Rule rule) {
        return withRules(
                puzzle,
                Stream.concat(puzzle.allRules().stream(), Stream.of(rule)).toList());
    }

    static Puzzle withoutRules(Puzzle puzzle, Predicate<Rule> unwanted) {
        return withRules(
                puzzle, puzzle.allRules().stream().filter(unwanted.negate()).toList());
    }

    static Puzzle withoutWeightLimit(Puzzle puzzle) {
        Puzzle.Boat boat = new Puzzle.Boat(puzzle.boat().seats(), Optional.empty());
        return new Puzzle(puzzle.title(), puzzle.cast(), boat, puzzle.rules());
    }

    static Puzzle withoutCosts(Puzzle puzzle) {
        return withEach(puzzle, member -> with(member, member.rows(), Optional.empty()));
    }

    static Puzzle withAllButFoodRowing(Puzzle puzzle) {
        Casting casting = new Casting(puzzle);
        return withEach(
                puzzle,
                member -> with(member, Optional.of(!casting.figure(member).isFood()), member.cost()));
    }

    private static Puzzle withRules(Puzzle puzzle, List<Rule> rules) {
        return new Puzzle(
                puzzle.title(), puzzle.cast(), puzzle.boat(), rules.isEmpty() ? Optional.empty() : Optional.of(rules));
    }

    public static Puzzle withEach(Puzzle puzzle, UnaryOperator<Member> change) {
        return new Puzzle(puzzle.title(), puzzle.cast().stream().map(change).toList(), puzzle.boat(), puzzle.rules());
    }

    private static Member with(Member member, Optional<Boolean> rows, Optional<Integer> cost) {
        return new Member(member.id(), member.name(), member.figure(), rows, member.weight(), cost);
    }
}
