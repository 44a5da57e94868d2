package brainyard.web.puzzles;

import static java.util.stream.Collectors.toSet;

import brainyard.game.Refusal;
import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.river.Title;
import brainyard.text.ErrorText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A puzzle while it is being made, when it need not make sense yet. Each member and rule has a key that outlasts the
 * removal of others, so an edit that had to wait its turn still names what it was meant for.
 *
 * @param title as typed, and blank for none; a built-in one becomes text once the form has been sent
 */
public record Draft(Title title, List<Part> cast, int seats, Optional<Integer> maxWeight, List<Clause> rules) {
    public record Part(int key, Figure figure, boolean rows, int weight, int cost) {}

    /** A rule, which names members by their keys. */
    public record Clause(int key, boolean outnumbers, Set<Integer> who, Set<Integer> whom, Set<Integer> unless) {
        private Clause without(int member) {
            UnaryOperator<Set<Integer>> others =
                    keys -> keys.stream().filter(named -> named != member).collect(toSet());
            return new Clause(key, outnumbers, others.apply(who), others.apply(whom), others.apply(unless));
        }
    }

    public static Draft of(Puzzle puzzle) {
        Casting casting = new Casting(puzzle);
        List<Part> cast = new ArrayList<>();
        for (Member member : puzzle.cast()) {
            cast.add(new Part(cast.size(), casting.figure(member), member.canRow(), member.weighs(), member.costs()));
        }
        Function<List<String>, Set<Integer>> keys =
                ids -> puzzle.members(ids).stream().map(puzzle.cast()::indexOf).collect(toSet());
        List<Clause> rules = new ArrayList<>();
        for (Rule rule : puzzle.allRules()) {
            rules.add(new Clause(
                    rules.size(),
                    rule instanceof Rule.Outnumbers,
                    keys.apply(rule.who()),
                    keys.apply(rule.whom()),
                    keys.apply(rule.guards())));
        }
        return new Draft(
                puzzle.title().filter(title -> !puzzle.equals(Puzzle.CLASSIC)).orElse(Title.own("")),
                cast,
                puzzle.boat().seats(),
                puzzle.boat().maxWeight(),
                rules);
    }

    /** Leaves out the member with this key. Rules that were only about them go with them. */
    Draft without(int member) {
        return new Draft(
                title,
                cast.stream().filter(part -> part.key() != member).toList(),
                seats,
                maxWeight,
                rules.stream()
                        .filter(rule -> !rule.who().equals(Set.of(member))
                                && !rule.whom().equals(Set.of(member)))
                        .map(rule -> rule.without(member))
                        .toList());
    }

    /** "fox", or "wolf2" where there are several wolves. */
    public String id(int place) {
        Figure figure = cast.get(place).figure();
        IntFunction<Long> alikeAmongFirst = count -> cast.stream()
                .limit(count)
                .filter(part -> part.figure() == figure)
                .count();
        return figure.word() + (alikeAmongFirst.apply(cast.size()) > 1 ? alikeAmongFirst.apply(place + 1) : "");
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
        Refusal.require(!cast.isEmpty(), ErrorText.draftWithoutCast());
        Refusal.require(cast.stream().anyMatch(Part::rows), ErrorText.draftWithoutRower());
        List<Rule> finished = new ArrayList<>();
        for (Clause rule : rules) {
            Refusal.require(
                    !rule.who().isEmpty() && !rule.whom().isEmpty(), ErrorText.draftRuleOneSided(finished.size() + 1));
            finished.add(
                    rule.outnumbers()
                            ? new Rule.Outnumbers(ids(rule.who()), ids(rule.whom()))
                            : new Rule.Harms(ids(rule.who()), ids(rule.whom()), Optional.of(ids(rule.unless()))));
        }
        return new Puzzle(
                finishedTitle(),
                IntStream.range(0, cast.size()).mapToObj(this::member).toList(),
                new Puzzle.Boat(seats, maxWeight),
                Optional.of(finished));
    }

    private Optional<Title> finishedTitle() {
        if (title.text().isEmpty()) {
            return Optional.of(title);
        }
        return title.text().map(String::strip).filter(typed -> !typed.isEmpty()).map(Title::own);
    }

    private List<String> ids(Set<Integer> keys) {
        return IntStream.range(0, cast.size())
                .filter(place -> keys.contains(cast.get(place).key()))
                .mapToObj(this::id)
                .toList();
    }
}
