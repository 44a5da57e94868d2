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
 * @param titles their keys, one to a line and easiest first, for each puzzle that is not famous
 */
record Outline(String id, Slope slope, List<Famous> famous, List<Recipe> recipes, String titles) {
    static final List<Outline> ALL =
            List.of(guards(), outnumbering(), rowers(), weight(), pace(), mixtures(), masters());

    private static Outline guards() {
        return new Outline(
                "guards",
                new Slope(2, 19),
                List.of(Famous.CLASSIC, Famous.THREE_COUPLES, Famous.FIVE_COUPLES),
                List.of(Recipe.of(4, 6, GUARDS), Recipe.of(6, 8, GUARDS)),
                """
                first-trip-of-the-morning
                mind-the-goose
                a-mouse-in-the-picnic-basket
                the-fox-says-he-is-not-hungry
                who-nibbled-the-corn
                the-cat-looks-innocent
                good-dog-stay
                cabbage-for-the-county-fair
                a-busy-day-for-the-girl
                a-wolf-on-best-behaviour
                the-cheese-must-get-through
                not-while-the-farmer-is-looking
                what-the-boy-did-next
                counting-sheep-twice
                eyes-in-the-back-of-your-head
                squabbles-at-the-waters-edge
                nobody-blink
                """);
    }

    private static Outline outnumbering() {
        return new Outline(
                "outnumbering",
                new Slope(2, 14),
                List.of(Famous.MISSIONARIES),
                List.of(Recipe.of(4, 7, OUTNUMBERING), Recipe.of(7, 10, OUTNUMBERING)),
                """
                stick-together
                two-by-two
                the-mice-hold-a-meeting
                a-gaggle-of-geese
                count-the-foxes
                no-sheep-left-behind
                the-cats-do-their-sums
                even-stevens
                wolves-in-the-queue
                too-many-dogs
                noses-counted-tails-too
                a-show-of-paws
                the-great-migration
                """);
    }

    private static Outline rowers() {
        return new Outline(
                "rowers",
                new Slope(3, 20),
                List.of(Famous.ONE_CANNIBAL_ROWS),
                List.of(
                        Recipe.of(4, 6, GUARDS, ROWERS),
                        Recipe.of(6, 8, GUARDS, ROWERS),
                        Recipe.of(4, 8, OUTNUMBERING, ROWERS)),
                """
                pass-the-oars
                passengers-please-sit-still
                the-goose-buys-a-ticket
                not-everyone-can-paddle
                the-cat-keeps-its-feet-dry
                who-brings-the-boat-back
                the-dog-days-of-summer
                sheep-ahoy
                the-mouse-goes-to-sea
                a-ferry-for-the-fox
                splinters-and-blisters
                the-girl-and-the-regatta
                captain-for-a-day
                mice-on-the-manifest
                all-paws-on-deck
                the-wrong-side-of-the-oars
                the-ferrys-longest-day
                """);
    }

    private static Outline weight() {
        return new Outline(
                "weight",
                new Slope(2, 17),
                List.of(Famous.HEAVY_FAMILY, Famous.SOFTLEIGHS),
                List.of(Recipe.of(3, 5, WEIGHT), Recipe.of(5, 8, WEIGHT), Recipe.of(4, 8, WEIGHT, ROWERS)),
                """
                light-as-a-feather
                breathe-in-everyone
                the-farmers-big-breakfast
                room-for-a-mouse
                its-all-wool-says-the-sheep
                one-cabbage-too-many
                the-creaking-plank
                a-wolf-after-lunch
                the-goose-on-the-scales
                just-a-small-cheese
                water-at-the-brim
                little-ones-do-the-work
                the-boy-with-the-bailing-bucket
                a-heavy-harvest-of-corn
                big-bones-says-the-dog
                the-last-straw
                """);
    }

    private static Outline pace() {
        return new Outline(
                "pace",
                new Slope(2, 18),
                List.of(Famous.FIRST_TORCH, Famous.TORCH, Famous.TORCH_FOR_SIX),
                List.of(Recipe.of(3, 5, PACE), Recipe.of(5, 7, PACE), Recipe.of(4, 7, PACE, ROWERS)),
                """
                home-before-dark
                are-we-there-yet
                the-goose-will-not-be-hurried
                quick-as-a-fox
                the-sheep-admires-the-view
                slowcoaches-together
                walkies-for-the-dog
                supper-is-getting-cold
                a-cat-in-no-rush
                the-mouse-with-tiny-oars
                racing-the-sunset
                the-farmers-bad-knee
                dawdlers-and-dashers
                the-girl-who-watched-the-clock
                last-boat-by-moonlight
                """);
    }

    private static Outline mixtures() {
        return new Outline(
                "mixtures",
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
                off-to-market
                a-bit-of-this-a-bit-of-that
                the-prize-cabbage
                geese-going-cheap
                the-fox-goes-shopping
                say-cheese
                mice-among-the-stalls
                a-boy-and-his-bargains
                corn-for-the-miller
                wolves-at-the-wool-stall
                the-cat-wants-cream
                baskets-and-bundles
                a-bone-for-the-dog
                sheep-in-the-high-street
                a-goose-with-opinions
                the-girl-drives-a-hard-bargain
                foxes-at-the-fair
                everything-must-go
                the-farmer-forgets-the-list
                closing-time
                """);
    }

    private static Outline masters() {
        return new Outline(
                "masters",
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
                mist-on-the-water
                one-step-forward-two-oars-back
                the-fox-has-a-plan
                a-wild-goose-chase
                the-mouse-who-knew-the-way
                wolves-at-the-weir
                round-and-round-the-reeds
                the-cat-comes-back
                a-long-day-for-the-dog
                geese-in-a-muddle
                the-well-travelled-cheese
                sheep-in-deep-water
                the-heron-has-seen-it-all
                moving-day
                the-girl-who-thought-ahead
                a-tangle-of-tails
                the-farmer-needs-a-holiday
                hullabaloo-at-the-landing
                the-far-bank-at-last
                """);
    }
}
