package brainyard.river.puzzles;

import static brainyard.river.puzzles.Mechanic.GUARDS;
import static brainyard.river.puzzles.Mechanic.OUTNUMBERING;
import static brainyard.river.puzzles.Mechanic.PACE;
import static brainyard.river.puzzles.Mechanic.ROWERS;
import static brainyard.river.puzzles.Mechanic.WEIGHT;

import brainyard.game.SeededRandom;
import brainyard.river.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes new puzzles. */
public final class Generator {
    /** About one try in twenty succeeds, or more, so only a fault in the recipes could use these up. */
    private static final int MOST_TRIES = 10_000;

    private Generator() {}

    /** A titled puzzle of this grade, which depends only on the next number that {@code random} gives. */
    public static Puzzle generate(Grade grade, Random random) {
        // A stream of its own keeps the odds of each try, however poor the source.
        Random chance = new SeededRandom(random.nextLong());
        List<Recipe> recipes = recipes(grade);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Optional<Analysis> found = Chance.pick(recipes, chance).attempt(grade::admits, chance);
            if (found.isPresent()) {
                Puzzle puzzle = found.get().puzzle();
                return Edits.titled(puzzle, Titles.choose(puzzle, chance));
            }
        }
        throw new IllegalStateException("No recipe gave a puzzle of grade " + grade + ".");
    }

    /** Weight and pace alone almost never force a twist, so from medium up every recipe has rules. */
    private static List<Recipe> recipes(Grade grade) {
        return switch (grade) {
            case EASY ->
                List.of(
                        Recipe.of(5, 6, GUARDS),
                        Recipe.of(4, 6, GUARDS, ROWERS),
                        Recipe.of(4, 6, OUTNUMBERING, ROWERS),
                        Recipe.of(4, 6, WEIGHT),
                        Recipe.of(4, 6, WEIGHT, ROWERS),
                        Recipe.of(4, 5, PACE),
                        Recipe.of(5, 6, GUARDS, OUTNUMBERING, ROWERS),
                        Recipe.of(4, 6, GUARDS, WEIGHT),
                        Recipe.of(4, 5, GUARDS, PACE),
                        Recipe.of(4, 5, WEIGHT, PACE));
            case MEDIUM -> withRules(5, 7);
            case HARD -> withRules(6, 8);
            case EXPERT -> withRules(7, 8);
        };
    }

    private static List<Recipe> withRules(int smallest, int largest) {
        return List.of(
                Recipe.of(smallest, largest, GUARDS),
                Recipe.of(smallest, largest, GUARDS, ROWERS),
                Recipe.of(smallest, largest, GUARDS, WEIGHT),
                Recipe.of(smallest, largest, GUARDS, WEIGHT, ROWERS),
                Recipe.of(smallest, largest, GUARDS, PACE, ROWERS),
                Recipe.of(smallest, largest, GUARDS, WEIGHT, PACE),
                Recipe.of(smallest, largest, GUARDS, OUTNUMBERING, ROWERS),
                Recipe.of(smallest, largest, OUTNUMBERING, ROWERS),
                Recipe.of(smallest, largest, OUTNUMBERING, WEIGHT, ROWERS),
                Recipe.of(smallest, largest, OUTNUMBERING, PACE, ROWERS));
    }
}
