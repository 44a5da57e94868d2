package brainyard.tools.campaign;

import static brainyard.river.Figure.CAT;
import static brainyard.river.Figure.CHEESE;
import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;
import static brainyard.river.Figure.DOG;
import static brainyard.river.Figure.FARMER;
import static brainyard.river.Figure.FOX;
import static brainyard.river.Figure.GOOSE;
import static brainyard.river.Figure.SHEEP;
import static brainyard.river.Figure.WOLF;

import brainyard.river.Figure;
import brainyard.river.Puzzle;
import brainyard.river.Rule;
import brainyard.river.Title;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A well-known puzzle retold with the farm's cast, and the credit for it. */
record Famous(Puzzle puzzle, Campaign.Credit origin) {

    static final Famous CLASSIC = new Famous(Puzzle.CLASSIC, Campaign.Credit.of("alcuin-wolf-goat-cabbage"));

    static final Famous THREE_COUPLES =
            new Famous(sheepdogs("to-each-dog-its-own-sheep", 3, 2), Campaign.Credit.of("alcuin-brothers"));

    static final Famous FIVE_COUPLES =
            new Famous(sheepdogs("the-grand-sheepdog-trials", 5, 3), Campaign.Credit.of("dudeney-husbands"));

    static final Famous MISSIONARIES =
            new Famous(sheepAndWolves("three-sheep-three-wolves-one-boat", 3), Campaign.Credit.of("missionaries"));

    static final Famous ONE_CANNIBAL_ROWS = new Famous(
            sheepAndWolves("the-wolf-who-took-rowing-lessons", 1), Campaign.Credit.of("missionaries-variant"));

    static final Famous HEAVY_FAMILY =
            new Famous(family("two-big-two-small"), Campaign.Credit.of("alcuin-heavy-couple"));

    static final Famous SOFTLEIGHS = new Famous(
            family("and-the-dog-came-too", Role.of(DOG, 1).weighing(3)), Campaign.Credit.of("dudeney-stream"));

    static final Famous FIRST_TORCH = new Famous(
            lantern("before-the-candle-burns-down", pacer(FOX, 1), pacer(CAT, 2), pacer(FARMER, 4), pacer(GOOSE, 5)),
            Campaign.Credit.of("levmore-cook-bridge"));

    static final Famous TORCH = new Famous(
            lantern("one-lantern-between-four", pacer(DOG, 1), pacer(CAT, 2), pacer(GOOSE, 5), pacer(SHEEP, 10)),
            Campaign.Credit.of("hess-bridge"));

    static final Famous TORCH_FOR_SIX = new Famous(
            lantern(
                    "six-for-the-midnight-ferry",
                    pacer(DOG, 1),
                    pacer(CAT, 3),
                    pacer(CHILD_B, 4),
                    pacer(FARMER, 6),
                    pacer(GOOSE, 8),
                    pacer(SHEEP, 9)),
            Campaign.Credit.of("hess-bridge-for-six"));

    static final Famous RAFT = new Famous(raft("the-boy-who-would-not-behave"), Campaign.Credit.of("raft"));

    /** No sheep may be with another's dog unless its own is there. */
    private static Puzzle sheepdogs(String titleKey, int pairs, int seats) {
        Role dogs = Role.of(DOG, pairs).rowing();
        Role sheep = Role.of(SHEEP, pairs).rowing();
        List<Rule> rules = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            List<String> strangers = new ArrayList<>(dogs.ids());
            String own = strangers.remove(pair);
            rules.add(new Rule.Harms(strangers, List.of(sheep.ids().get(pair)), Optional.of(List.of(own))));
        }
        return puzzle(titleKey, List.of(dogs, sheep), new Puzzle.Boat(seats, Optional.empty()), rules);
    }

    private static Puzzle sheepAndWolves(String titleKey, int rowingWolves) {
        Role sheep = Role.of(SHEEP, 3).rowing();
        Role wolves = Role.of(WOLF, 3).withRowers(rowingWolves);
        return puzzle(
                titleKey, List.of(sheep, wolves), twoSeats(), List.of(new Rule.Outnumbers(wolves.ids(), sheep.ids())));
    }

    /** The boat bears one adult, or two children. */
    private static Puzzle family(String titleKey, Role... pets) {
        Stream<Role> people = Stream.of(
                Role.of(FARMER, 2).rowing().weighing(8),
                Role.of(CHILD, 1).rowing().weighing(4),
                Role.of(CHILD_B, 1).rowing().weighing(4));
        return puzzle(
                titleKey,
                Stream.concat(people, Stream.of(pets)).toList(),
                new Puzzle.Boat(2, Optional.of(8)),
                List.of());
    }

    private static Puzzle lantern(String titleKey, Role... roles) {
        return puzzle(titleKey, List.of(roles), twoSeats(), List.of());
    }

    private static Role pacer(Figure figure, int cost) {
        return Role.of(figure, 1).rowing().costing(cost);
    }

    /** The girl and the dog stand for the parents, the farmer for the officer, and the boy for the thief. */
    private static Puzzle raft(String titleKey) {
        Role farmer = Role.of(FARMER, 1).rowing();
        Role girl = Role.of(CHILD, 1).rowing();
        Role dog = Role.of(DOG, 1).rowing();
        Role boy = Role.of(CHILD_B, 1);
        Role cats = Role.of(CAT, 2);
        Role cheeses = Role.of(CHEESE, 2);
        List<Rule> rules = List.of(
                harms(dog, List.of(cheeses), girl),
                harms(girl, List.of(cats), dog),
                harms(boy, List.of(girl, dog, cats), farmer),
                harms(boy, List.of(cheeses), farmer));
        return puzzle(titleKey, List.of(farmer, girl, dog, boy, cats, cheeses), twoSeats(), rules);
    }

    private static Rule harms(Role who, List<Role> whom, Role unless) {
        return new Rule.Harms(
                who.ids(), whom.stream().flatMap(role -> role.ids().stream()).toList(), Optional.of(unless.ids()));
    }

    private static Puzzle.Boat twoSeats() {
        return new Puzzle.Boat(2, Optional.empty());
    }

    private static Puzzle puzzle(String titleKey, List<Role> roles, Puzzle.Boat boat, List<Rule> rules) {
        return new Puzzle(
                Optional.of(Title.fixed(titleKey)),
                Role.cast(roles),
                boat,
                rules.isEmpty() ? Optional.empty() : Optional.of(rules));
    }
}
