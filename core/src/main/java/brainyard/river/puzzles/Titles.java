package brainyard.river.puzzles;

import brainyard.river.Casting;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.river.Title;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;

/** Names a puzzle after someone who matters in it. The lists hold the keys of {@link Title}s. */
public final class Titles {
    private static final List<String> FOR_ATTACKERS = List.of(
            "keep-an-eye-on",
            "never-trust",
            "no-mischief-from",
            "who-invited",
            "best-behaviour-from",
            "the-trouble-with");
    private static final List<String> FOR_VICTIMS = List.of(
            "a-close-shave-for", "safe-passage-for", "who-will-mind", "look-after", "a-lucky-day-for", "dont-forget");
    private static final List<String> FOR_THE_HEAVIEST =
            List.of("make-room-for", "low-in-the-water-with", "a-tight-squeeze-for", "no-second-helpings-for");
    private static final List<String> FOR_THE_SLOWEST =
            List.of("waiting-for", "no-hurrying", "home-by-dusk-with", "a-lantern-for");

    private Titles() {}

    static Title choose(Puzzle puzzle, Random random) {
        return Chance.pick(fitting(puzzle), random);
    }

    /** Every title that the generator could give this puzzle. */
    public static List<Title> fitting(Puzzle puzzle) {
        List<Title> titles = new ArrayList<>();
        for (Rule rule : puzzle.allRules()) {
            titles.addAll(about(puzzle, puzzle.members(rule.who()).get(0), FOR_ATTACKERS));
            titles.addAll(about(puzzle, puzzle.members(rule.whom()).get(0), FOR_VICTIMS));
        }
        standout(puzzle, Member::weighs).ifPresent(member -> titles.addAll(about(puzzle, member, FOR_THE_HEAVIEST)));
        standout(puzzle, Member::costs).ifPresent(member -> titles.addAll(about(puzzle, member, FOR_THE_SLOWEST)));
        return titles;
    }

    private static Optional<Member> standout(Puzzle puzzle, ToIntFunction<Member> measure) {
        return puzzle.cast().stream()
                .filter(member -> measure.applyAsInt(member) > 1)
                .max(Comparator.comparingInt(measure));
    }

    private static List<Title> about(Puzzle puzzle, Member star, List<String> keys) {
        Casting casting = new Casting(puzzle);
        boolean several = casting.lookalikes(star).size() > 1;
        return keys.stream()
                .map(key -> Title.about(key, casting.figure(star), several))
                .toList();
    }
}
