package brainyard.tools.campaign;

import static brainyard.river.puzzles.Mechanic.GUARDS;
import static brainyard.river.puzzles.Mechanic.OUTNUMBERING;
import static brainyard.river.puzzles.Mechanic.PACE;
import static brainyard.river.puzzles.Mechanic.ROWERS;
import static brainyard.river.puzzles.Mechanic.WEIGHT;

import brainyard.river.puzzles.Recipe;
import java.util.List;

/**
 * The plan of one chapter.
 *
 * @param titles one to a line and easiest first, for each puzzle that is not famous
 */
record Outline(
        String id, String title, String idea, Slope slope, List<Famous> famous, List<Recipe> recipes, String titles) {
    static final List<Outline> ALL =
            List.of(guards(), outnumbering(), rowers(), weight(), pace(), mixtures(), masters());

    private static Outline guards() {
        return new Outline(
                "guards",
                "Keeping watch",
                "Some animals behave only while someone is watching them.",
                new Slope(2, 19),
                List.of(Famous.CLASSIC, Famous.THREE_COUPLES, Famous.FIVE_COUPLES),
                List.of(Recipe.of(4, 6, GUARDS), Recipe.of(6, 8, GUARDS)),
                """
                First trip of the morning
                Mind the goose
                A mouse in the picnic basket
                The fox says he is not hungry
                Who nibbled the corn?
                The cat looks innocent
                Good dog, stay!
                Cabbage for the county fair
                A busy day for the girl
                A wolf on best behaviour
                The cheese must get through
                Not while the farmer is looking
                What the boy did next
                Counting sheep, twice
                Eyes in the back of your head
                Squabbles at the water's edge
                Nobody blink
                """);
    }

    private static Outline outnumbering() {
        return new Outline(
                "outnumbering",
                "Safety in numbers",
                "Hunted animals are safe only while there are at least as many of them as hunters.",
                new Slope(2, 14),
                List.of(Famous.MISSIONARIES),
                List.of(Recipe.of(4, 7, OUTNUMBERING), Recipe.of(7, 10, OUTNUMBERING)),
                """
                Stick together
                Two by two
                The mice hold a meeting
                A gaggle of geese
                Count the foxes
                No sheep left behind
                The cats do their sums
                Even stevens
                Wolves in the queue
                Too many dogs
                Noses counted, tails too
                A show of paws
                The great migration
                """);
    }

    private static Outline rowers() {
        return new Outline(
                "rowers",
                "Who can row?",
                "The boat goes nowhere without a rower, so think about who will bring it back.",
                new Slope(3, 20),
                List.of(Famous.ONE_CANNIBAL_ROWS),
                List.of(
                        Recipe.of(4, 6, GUARDS, ROWERS),
                        Recipe.of(6, 8, GUARDS, ROWERS),
                        Recipe.of(4, 8, OUTNUMBERING, ROWERS)),
                """
                Pass the oars
                Passengers, please sit still
                The goose buys a ticket
                Not everyone can paddle
                The cat keeps its feet dry
                Who brings the boat back?
                The dog days of summer
                Sheep ahoy!
                The mouse goes to sea
                A ferry for the fox
                Splinters and blisters
                The girl and the regatta
                Captain for a day
                Mice on the manifest
                All paws on deck
                The wrong side of the oars
                The ferry's longest day
                """);
    }

    private static Outline weight() {
        return new Outline(
                "weight",
                "Low in the water",
                "The boat can carry only so much, so add up the weights before you push off.",
                new Slope(2, 17),
                List.of(Famous.HEAVY_FAMILY, Famous.SOFTLEIGHS),
                List.of(Recipe.of(3, 5, WEIGHT), Recipe.of(5, 8, WEIGHT), Recipe.of(4, 8, WEIGHT, ROWERS)),
                """
                Light as a feather
                Breathe in, everyone
                The farmer's big breakfast
                Room for a mouse
                It's all wool, says the sheep
                One cabbage too many
                The creaking plank
                A wolf after lunch
                The goose on the scales
                Just a small cheese
                Water at the brim
                Little ones do the work
                The boy with the bailing bucket
                A heavy harvest of corn
                Big bones, says the dog
                The last straw
                """);
    }

    private static Outline pace() {
        return new Outline(
                "pace",
                "The slowest sets the pace",
                "A trip takes as long as the slowest one aboard, so it can pay to send slow ones together.",
                new Slope(2, 18),
                List.of(Famous.FIRST_TORCH, Famous.TORCH, Famous.TORCH_FOR_SIX),
                List.of(Recipe.of(3, 5, PACE), Recipe.of(5, 7, PACE), Recipe.of(4, 7, PACE, ROWERS)),
                """
                Home before dark
                Are we there yet?
                The goose will not be hurried
                Quick as a fox
                The sheep admires the view
                Slowcoaches together
                Walkies for the dog
                Supper is getting cold
                A cat in no rush
                The mouse with tiny oars
                Racing the sunset
                The farmer's bad knee
                Dawdlers and dashers
                The girl who watched the clock
                Last boat by moonlight
                """);
    }

    private static Outline mixtures() {
        return new Outline(
                "mixtures",
                "Market day",
                "Now two ideas come at once, so check each trip against both.",
                new Slope(5, 21),
                List.of(),
                List.of(
                        Recipe.of(4, 7, GUARDS, WEIGHT),
                        Recipe.of(4, 7, GUARDS, PACE),
                        Recipe.of(5, 8, GUARDS, OUTNUMBERING),
                        Recipe.of(4, 8, OUTNUMBERING, WEIGHT),
                        Recipe.of(4, 8, OUTNUMBERING, PACE),
                        Recipe.of(4, 7, WEIGHT, PACE)),
                """
                Off to market
                A bit of this, a bit of that
                The prize cabbage
                Geese going cheap
                The fox goes shopping
                Say cheese
                Mice among the stalls
                A boy and his bargains
                Corn for the miller
                Wolves at the wool stall
                The cat wants cream
                Baskets and bundles
                A bone for the dog
                Sheep in the high street
                A goose with opinions
                The girl drives a hard bargain
                Foxes at the fair
                Everything must go
                The farmer forgets the list
                Closing time
                """);
    }

    private static Outline masters() {
        return new Outline(
                "masters",
                "The wide water",
                "These are the hardest crossings of all, and they need everything that you have learned.",
                new Slope(12, 32),
                List.of(Famous.RAFT),
                List.of(
                        Recipe.of(6, 9, GUARDS, WEIGHT, ROWERS),
                        Recipe.of(6, 9, GUARDS, PACE, ROWERS),
                        Recipe.of(6, 9, GUARDS, WEIGHT, PACE),
                        Recipe.of(7, 9, GUARDS, OUTNUMBERING, ROWERS),
                        Recipe.of(7, 9, GUARDS, OUTNUMBERING, WEIGHT),
                        Recipe.of(6, 9, OUTNUMBERING, PACE, ROWERS)),
                """
                Mist on the water
                One step forward, two oars back
                The fox has a plan
                A wild goose chase
                The mouse who knew the way
                Wolves at the weir
                Round and round the reeds
                The cat comes back
                A long day for the dog
                Geese in a muddle
                The well-travelled cheese
                Sheep in deep water
                The heron has seen it all
                Moving day
                The girl who thought ahead
                A tangle of tails
                The farmer needs a holiday
                Hullabaloo at the landing
                The far bank at last
                """);
    }
}
