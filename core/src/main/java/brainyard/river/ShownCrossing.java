package brainyard.river;

import brainyard.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A crossing as a view gives it, with its reason in words. */
public record ShownCrossing(
        List<String> aboard,
        Bank from,
        boolean valid,
        int cost,
        Optional<Wording> reason,
        Optional<Integer> rule,
        Optional<Place> place,
        Optional<List<String>> attackers,
        Optional<List<String>> victims) {
    private static final int FIELD_NAMES = 60;
    private static final int WORDS_OF_A_REASON = 20;
    private static final int WORDS_BESIDE_A_NAME = 6;

    static ShownCrossing of(Puzzle puzzle, Crossing made) {
        return new ShownCrossing(
                made.aboard(),
                made.from(),
                made.valid(),
                made.cost(),
                made.reason(puzzle),
                made.rule(),
                made.place(),
                made.attackers(),
                made.victims());
    }

    public Crossing facts() {
        return new Crossing(aboard, from, valid, cost, rule, place, attackers, victims);
    }

    /** Roughly how long this crossing would be, shown and written out. */
    static int characters(Puzzle puzzle, Crossing made) {
        List<String> named = Stream.of(made.attackers(), made.victims())
                .flatMap(Optional::stream)
                .flatMap(List::stream)
                .toList();
        int ids = Stream.concat(made.aboard().stream(), named.stream())
                .mapToInt(id -> id.length() + 3)
                .sum();
        int names = puzzle.members(named).stream()
                .mapToInt(member ->
                        member.name().map(Name::spelling).orElse(member.id()).length() + WORDS_BESIDE_A_NAME)
                .sum();
        return FIELD_NAMES + ids + (made.valid() ? 0 : WORDS_OF_A_REASON + names);
    }
}
