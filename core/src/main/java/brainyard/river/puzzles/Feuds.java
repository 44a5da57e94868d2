package brainyard.river.puzzles;

import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;
import static brainyard.river.Figure.FARMER;

import brainyard.river.Figure;
import brainyard.river.Harm;
import brainyard.river.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The rules that a child would expect of a cast. Like characters always share a rule. */
final class Feuds {
    private static final int MOST_FACES = 5;
    private static final Set<Figure> PEOPLE = Set.of(FARMER, CHILD, CHILD_B);

    private final List<Role> roles;
    private final Random random;

    Feuds(List<Role> roles, Random random) {
        this.roles = roles;
        this.random = random;
    }

    /** Whether a pack of the one is a danger to a smaller flock of the other. */
    static boolean hunts(Figure hunter, Figure prey) {
        return !PEOPLE.contains(hunter)
                && !PEOPLE.contains(prey)
                && !prey.isFood()
                && Harm.natural(hunter, prey).isPresent();
    }

    /** Whether both rules set the same attacker on the same victim. */
    static boolean overlap(Rule one, Rule other) {
        return !Collections.disjoint(one.who(), other.who()) && !Collections.disjoint(one.whom(), other.whom());
    }

    /** One rule for each flock that could be outnumbered, but is not at the start. */
    List<Rule> outnumberings() {
        List<Rule> rules = new ArrayList<>();
        for (Role flock : Chance.shuffled(roles, random)) {
            List<Role> pack = new ArrayList<>();
            for (Role hunter : Chance.shuffled(roles, random)) {
                if (hunts(hunter.figure(), flock.figure()) && ids(pack).size() + hunter.count() <= flock.count()) {
                    pack.add(hunter);
                }
            }
            if (ids(pack).size() > 1) {
                rules.add(new Rule.Outnumbers(ids(pack), flock.ids()));
            }
        }
        return rules;
    }

    /** One rule for each pair of natural enemies that someone else could keep apart. */
    List<Rule> harms() {
        List<Rule> rules = new ArrayList<>();
        for (Role attacker : roles) {
            for (Role victim : roles) {
                Harm.natural(attacker.figure(), victim.figure())
                        .flatMap(harm -> guarded(attacker, victim, harm))
                        .ifPresent(rules::add);
            }
        }
        return Chance.shuffled(rules, random);
    }

    private Optional<Rule> guarded(Role attacker, Role victim, Harm harm) {
        List<Role> others = Chance.shuffled(roles, random);
        others.removeAll(List.of(attacker, victim));
        List<Role> minders = others.stream()
                .filter(role -> Nature.MINDERS.contains(role.figure()))
                .limit(Chance.oneIn(4, random) ? 2 : 1)
                .toList();
        if (minders.isEmpty()) {
            return Optional.empty();
        }
        others.removeAll(minders);
        List<Role> who = new ArrayList<>(List.of(attacker));
        List<Role> whom = new ArrayList<>(List.of(victim));
        for (Role other : others) {
            if (who.size() + whom.size() + minders.size() == MOST_FACES || Chance.oneIn(3, random)) {
                continue;
            }
            if (who.stream().allMatch(each -> does(each, harm, other))) {
                whom.add(other);
            } else if (whom.stream().allMatch(each -> does(other, harm, each))) {
                who.add(other);
            }
        }
        return Optional.of(new Rule.Harms(ids(who), ids(whom), Optional.of(ids(minders))));
    }

    private static boolean does(Role attacker, Harm harm, Role victim) {
        return Harm.natural(attacker.figure(), victim.figure()).equals(Optional.of(harm));
    }

    private List<String> ids(List<Role> some) {
        return roles.stream()
                .filter(some::contains)
                .flatMap(role -> role.ids().stream())
                .toList();
    }
}
