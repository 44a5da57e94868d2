package brainyard.web.puzzles;

import static java.util.stream.Collectors.toSet;

import brainyard.game.Refusal;
import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A puzzle while it is being made, when it need not make sense yet. Rules name members by their place in the cast. */
public record Draft(String title, List<Part> cast, int seats, Optional<Integer> maxWeight, List<Clause> rules) {
    public record Part(Figure figure, boolean rows, int weight, int cost) {}

    public record Clause(boolean outnumbers, Set<Integer> who, Set<Integer> whom, Set<Integer> unless) {
        private Clause without(int member) {
            UnaryOperator<Set<Integer>> closeUp = places -> places.stream()
                    .filter(place -> place != member)
                    .map(place -> place > member ? place - 1 : place)
                    .collect(toSet());
            return new Clause(outnumbers, closeUp.apply(who), closeUp.apply(whom), closeUp.apply(unless));
        }
    }

    public static Draft of(Puzzle puzzle) {
        Casting casting = new Casting(puzzle);
        Function<List<String>, Set<Integer>> places =
                ids -> puzzle.members(ids).stream().map(puzzle.cast()::indexOf).collect(toSet());
        return new Draft(
                puzzle.equals(Puzzle.CLASSIC) ? "" : puzzle.title().orElse(""),
                puzzle.cast().stream()
                        .map(member ->
                                new Part(casting.figure(member), member.canRow(), member.weighs(), member.costs()))
                        .toList(),
                puzzle.boat().seats(),
                puzzle.boat().maxWeight(),
                puzzle.allRules().stream()
                        .map(rule -> new Clause(
                                rule instanceof Rule.Outnumbers,
                                places.apply(rule.who()),
                                places.apply(rule.whom()),
                                places.apply(rule.guards())))
                        .toList());
    }

    /** Rules that were only about this member go with them. */
    Draft without(int member) {
        return new Draft(
                title,
                IntStream.range(0, cast.size())
                        .filter(place -> place != member)
                        .mapToObj(cast::get)
                        .toList(),
                seats,
                maxWeight,
                rules.stream()
                        .filter(rule -> !rule.who().equals(Set.of(member))
                                && !rule.whom().equals(Set.of(member)))
                        .map(rule -> rule.without(member))
                        .toList());
    }

    /** "fox", or "wolf2" where there are several wolves. */
    public String id(int member) {
        Figure figure = cast.get(member).figure();
        IntFunction<Long> alikeAmongFirst = count -> cast.stream()
                .limit(count)
                .filter(part -> part.figure() == figure)
                .count();
        return figure.noun() + (alikeAmongFirst.apply(cast.size()) > 1 ? alikeAmongFirst.apply(member + 1) : "");
    }

    public Member member(int place) {
        Part part = cast.get(place);
        return new Member(
                id(place),
                Optional.empty(),
                Optional.empty(),
                Optional.of(true).filter(rows -> part.rows()),
                Optional.of(part.weight()).filter(weight -> weight != 1),
                Optional.of(part.cost()).filter(cost -> cost != 1));
    }

    /** Refuses, in the maker's own words, a draft that is not finished. */
    public Puzzle toPuzzle() {
        Refusal.require(!cast.isEmpty(), "Add someone to the cast.");
        Refusal.require(cast.stream().anyMatch(Part::rows), "Someone must be able to row.");
        List<Rule> finished = new ArrayList<>();
        for (Clause rule : rules) {
            Refusal.require(
                    !rule.who().isEmpty() && !rule.whom().isEmpty(),
                    "Rule " + (finished.size() + 1) + " needs someone on both sides.");
            finished.add(
                    rule.outnumbers()
                            ? new Rule.Outnumbers(ids(rule.who()), ids(rule.whom()))
                            : new Rule.Harms(ids(rule.who()), ids(rule.whom()), Optional.of(ids(rule.unless()))));
        }
        return new Puzzle(
                Optional.of(title.strip()).filter(given -> !given.isEmpty()),
                IntStream.range(0, cast.size()).mapToObj(this::member).toList(),
                new Puzzle.Boat(seats, maxWeight),
                Optional.of(finished));
    }

    private List<String> ids(Set<Integer> places) {
        return IntStream.range(0, cast.size())
                .filter(places::contains)
                .mapToObj(this::id)
                .toList();
    }
}
