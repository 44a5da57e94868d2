package brainyard.river.puzzles;

import brainyard.river.Puzzle;
import brainyard.river.River;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle with its story taken away: which groups are safe, which loads can cross, and at what cost. Two puzzles have
 * equal structures exactly if some matching of their casts makes all of that agree, however the rules are written.
 *
 * @param facts what holds for each group, with the cast in the order that makes this list come first
 */
public record Structure(List<Integer> facts) {
    public static Structure of(Puzzle puzzle) {
        int[] facts = facts(new River(puzzle));
        int[] earlierTwins = IntStream.range(0, puzzle.cast().size())
                .map(member -> earlierTwins(facts, member))
                .toArray();
        List<Lineup> leaders = List.of(new Lineup(List.of(0)));
        for (int place = 0; place < earlierTwins.length; place++) {
            leaders = foremost(
                    leaders.stream()
                            .flatMap(lineup -> lineup.extensions(earlierTwins))
                            .toList(),
                    facts);
        }
        return new Structure(Arrays.stream(leaders.get(0).read(facts)).boxed().toList());
    }

    /**
     * Some of the cast in an order.
     *
     * @param groups every group of them, in binary counting order, so that a longer line-up only appends to the list
     */
    private record Lineup(List<Integer> groups) {
        /** Twins join in the order of the cast, since any other order would read the same. */
        Stream<Lineup> extensions(int[] earlierTwins) {
            int placed = groups.get(groups.size() - 1);
            return IntStream.range(0, earlierTwins.length)
                    .filter(member -> (placed & (1 << member)) == 0 && (earlierTwins[member] & ~placed) == 0)
                    .mapToObj(this::followedBy);
        }

        private Lineup followedBy(int member) {
            return new Lineup(Stream.concat(groups.stream(), groups.stream().map(group -> group | (1 << member)))
                    .toList());
        }

        int[] read(int[] facts) {
            return groups.stream().mapToInt(group -> facts[group]).toArray();
        }
    }

    /** By group: its cost as a load, whether it is safe and, to break ties early, whether the others are. */
    private static int[] facts(River river) {
        return IntStream.rangeClosed(0, river.everyone())
                .map(group -> {
                    boolean safe = river.safe(group);
                    int fare = safe && river.canPushOff(group) ? river.cost(group) : 0;
                    return 4 * fare + (safe ? 2 : 0) + (river.safe(river.everyone() ^ group) ? 1 : 0);
                })
                .toArray();
    }

    /** The group of those earlier in the cast who could swap with this member and change nothing. */
    private static int earlierTwins(int[] facts, int member) {
        int twins = 0;
        for (int earlier = 0; earlier < member; earlier++) {
            int pair = (1 << earlier) | (1 << member);
            boolean alike = IntStream.range(0, facts.length)
                    .filter(group -> Integer.bitCount(group & pair) == 1)
                    .allMatch(group -> facts[group] == facts[group ^ pair]);
            if (alike) {
                twins |= 1 << earlier;
            }
        }
        return twins;
    }

    private static List<Lineup> foremost(List<Lineup> lineups, int[] facts) {
        int[] first = lineups.stream()
                .map(lineup -> lineup.read(facts))
                .min(Arrays::compare)
                .orElseThrow();
        return lineups.stream()
                .filter(lineup -> Arrays.equals(lineup.read(facts), first))
                .toList();
    }
}
