package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.RiverText;
import brainyard.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One press of "Cross the river" that counted. An invalid one has the facts of its {@link Danger}.
 *
 * @param cost what it added to the counter
 */
public record Crossing(
        List<String> aboard,
        Bank from,
        boolean valid,
        int cost,
        Optional<Integer> rule,
        Optional<Place> place,
        Optional<List<String>> attackers,
        Optional<List<String>> victims) {
    /** What an invalid crossing adds to the counter, in place of its cost. */
    public static final int PENALTY = 2;

    public Crossing {
        boolean explained = place.isPresent() && place.get() != Place.UNKNOWN;
        Refusal.require(
                valid == place.isEmpty()
                        && Stream.of(rule, attackers, victims).allMatch(fact -> fact.isPresent() == explained),
                ErrorText.crossingReason());
    }

    static Crossing judge(River river, Position from, int load) {
        Optional<Danger> danger = river.danger(from, load);
        return new Crossing(
                river.ids(load),
                from.boat(),
                danger.isEmpty(),
                danger.isEmpty() ? river.cost(load) : PENALTY,
                danger.map(Danger::rule),
                danger.map(Danger::place),
                danger.map(Danger::attackers),
                danger.map(Danger::victims));
    }

    /** Why it is invalid, if it is. It must {@link #fits fit} the puzzle. */
    public Optional<Wording> reason(Puzzle puzzle) {
        return place.map(where -> where == Place.UNKNOWN
                ? RiverText.dangerUnknown()
                : new Danger(puzzle, rule.orElseThrow(), where, attackers.orElseThrow(), victims.orElseThrow()));
    }

    /** Whether its rule, if it has one, is the puzzle's and is about its attackers and victims. */
    boolean fits(Puzzle puzzle) {
        List<Rule> rules = puzzle.allRules();
        return rule.map(index -> index >= 0
                        && index < rules.size()
                        && someOf(rules.get(index).who(), attackers.orElseThrow())
                        && someOf(rules.get(index).whom(), victims.orElseThrow()))
                .orElse(true);
    }

    private static boolean someOf(List<String> all, List<String> some) {
        return !some.isEmpty() && all.stream().filter(some::contains).count() == some.size();
    }
}
