package brainyard.river.puzzles;

import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;

/** Names a puzzle after someone who matters in it. Each pattern suits "the fox" and "the wolves" alike. */
final class Titles {
    private static final List<String> FOR_ATTACKERS = List.of(
            "Keep an eye on %s",
            "Never trust %s",
            "No mischief from %s",
            "Who invited %s?",
            "Best behaviour from %s",
            "The trouble with %s");
    private static final List<String> FOR_VICTIMS = List.of(
            "A close shave for %s",
            "Safe passage for %s", "Who will mind %s?", "Look after %s", "A lucky day for %s", "Don't forget %s");
    private static final List<String> FOR_THE_HEAVIEST = List.of(
            "Make room for %s", "Low in the water with %s", "A tight squeeze for %s", "No second helpings for %s");
    private static final List<String> FOR_THE_SLOWEST =
            List.of("Waiting for %s", "No hurrying %s", "Home by dusk with %s", "A lantern for %s");

    private Titles() {}

    static String choose(Puzzle puzzle, Random random) {
        List<String> titles = new ArrayList<>();
        for (Rule rule : puzzle.allRules()) {
            titles.addAll(about(puzzle, puzzle.members(rule.who()).get(0), FOR_ATTACKERS));
            titles.addAll(about(puzzle, puzzle.members(rule.whom()).get(0), FOR_VICTIMS));
        }
        standout(puzzle, Member::weighs).ifPresent(member -> titles.addAll(about(puzzle, member, FOR_THE_HEAVIEST)));
        standout(puzzle, Member::costs).ifPresent(member -> titles.addAll(about(puzzle, member, FOR_THE_SLOWEST)));
        return Chance.pick(titles, random);
    }

    private static Optional<Member> standout(Puzzle puzzle, ToIntFunction<Member> measure) {
        return puzzle.cast().stream()
                .filter(member -> measure.applyAsInt(member) > 1)
                .max(Comparator.comparingInt(measure));
    }

    private static List<String> about(Puzzle puzzle, Member star, List<String> patterns) {
        Casting casting = new Casting(puzzle);
        Figure figure = casting.figure(star);
        String mention = "the " + (casting.lookalikes(star).size() > 1 ? figure.plural() : figure.noun());
        return patterns.stream().map(pattern -> pattern.formatted(mention)).toList();
    }
}
