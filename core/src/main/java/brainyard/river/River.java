package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's rules in the form that play and the solver both use. A group is a bit set, in which bit {@code i} stands
 * for member {@code i} of the cast.
 */
public final class River {
    /** Why a load cannot push off. */
    enum Snag {
        NO_ROWER,
        TOO_MANY,
        TOO_HEAVY
    }

    /** A rule with its lists as groups. */
    record Threat(Rule rule, int who, int whom, int guards) {
        boolean endangers(int group) {
            int attackers = Integer.bitCount(group & who);
            int victims = Integer.bitCount(group & whom);
            int tolerated = rule instanceof Rule.Outnumbers ? victims : 0;
            return victims > 0 && attackers > tolerated && (group & guards) == 0;
        }
    }

    private final Puzzle puzzle;
    private final List<String> ids;
    private final List<Threat> threats;
    private final int rowers;

    /** Refuses a puzzle that is unsafe before anyone has moved. */
    public River(Puzzle puzzle) {
        this.puzzle = puzzle;
        ids = puzzle.cast().stream().map(Member::id).toList();
        rowers = group(puzzle.rowers().stream().map(Member::id).toList());

        threats = puzzle.allRules().stream()
                .map(rule -> new Threat(rule, group(rule.who()), group(rule.whom()), group(rule.guards())))
                .toList();
        danger(everyone(), Place.NEAR_BANK).ifPresent(danger -> {
            throw Refusal.malformed(ErrorText.unsafeAtStart(danger.message()));
        });
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public int everyone() {
        return (1 << ids.size()) - 1;
    }

    public boolean knows(String id) {
        return ids.contains(id);
    }

    public int group(Collection<String> members) {
        int group = 0;
        for (String id : members) {
            group |= 1 << ids.indexOf(id);
        }
        return group;
    }

    public List<String> ids(int group) {
        String[] members = new String[Integer.bitCount(group)];
        for (int found = 0, rest = group; rest != 0; rest &= rest - 1) {
            members[found++] = ids.get(Integer.numberOfTrailingZeros(rest));
        }
        return List.of(members);
    }

    public int on(Bank bank, Position position) {
        return bank == Bank.RIGHT ? position.across() : everyone() ^ position.across();
    }

    public Position goal() {
        return new Position(everyone(), Bank.RIGHT);
    }

    /** Whether the load has a rower, and is neither too many nor too heavy. It may still be unsafe. */
    public boolean canPushOff(int load) {
        return snag(load).isEmpty();
    }

    Optional<Snag> snag(int load) {
        if (Integer.bitCount(load) > puzzle.boat().seats()) {
            return Optional.of(Snag.TOO_MANY);
        }
        if ((load & rowers) == 0) {
            return Optional.of(Snag.NO_ROWER);
        }
        return puzzle.boat().maxWeight().filter(most -> weight(load) > most).map(most -> Snag.TOO_HEAVY);
    }

    int weight(int load) {
        return indexes(load).map(index -> puzzle.cast().get(index).weighs()).sum();
    }

    /** The slowest sets the pace. */
    public int cost(int load) {
        return indexes(load)
                .map(index -> puzzle.cast().get(index).costs())
                .max()
                .orElse(0);
    }

    public boolean safe(int group) {
        return threatTo(group) == null;
    }

    /** What would go wrong on the bank left behind, in the boat, or on the far bank, if this load crossed. */
    public Optional<Danger> danger(Position from, int load) {
        return danger(on(from.boat(), from) ^ load, Place.NEAR_BANK)
                .or(() -> danger(load, Place.BOAT))
                .or(() -> danger(on(from.boat().opposite(), from) | load, Place.FAR_BANK));
    }

    private Optional<Danger> danger(int group, Place place) {
        return Optional.ofNullable(threatTo(group))
                .map(threat -> new Danger(
                        puzzle, threats.indexOf(threat), place, ids(group & threat.who()), ids(group & threat.whom())));
    }

    private @Nullable Threat threatTo(int group) {
        for (Threat threat : threats) {
            if (threat.endangers(group)) {
                return threat;
            }
        }
        return null;
    }

    private IntStream indexes(int group) {
        return IntStream.range(0, ids.size()).filter(index -> (group & (1 << index)) != 0);
    }
}
