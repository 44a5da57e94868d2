package brainyard.river;

import brainyard.game.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One press of "Cross the river" that counted. An invalid one says who would have harmed whom.
 *
 * @param cost what it added to the counter
 */
public record Crossing(
        List<String> aboard,
        Bank from,
        boolean valid,
        int cost,
        Optional<String> reason,
        Optional<List<String>> attackers,
        Optional<List<String>> victims) {
    /** What an invalid crossing adds to the counter, in place of its cost. */
    public static final int PENALTY = 2;

    private static final int FIELD_NAMES = 60;

    public Crossing {
        Refusal.require(valid == reason.isEmpty(), "An invalid crossing has a reason, and a valid one has none.");
    }

    /** Roughly how long it is when written out. */
    int characters() {
        int ids = Stream.of(aboard, attackers.orElse(List.of()), victims.orElse(List.of()))
                .flatMap(List::stream)
                .mapToInt(id -> id.length() + 3)
                .sum();
        return FIELD_NAMES + ids + reason.orElse("").length();
    }

    static Crossing judge(River river, Position from, int load) {
        Optional<Danger> danger = river.danger(from, load);
        return new Crossing(
                river.ids(load),
                from.boat(),
                danger.isEmpty(),
                danger.isEmpty() ? river.cost(load) : PENALTY,
                danger.map(Danger::reason),
                danger.map(Danger::attackers),
                danger.map(Danger::victims));
    }
}
