package brainyard.river.puzzles;

import java.util.Random;

/** The whole numbers from {@code least} to {@code most}, both included. */
record Range(int least, int most) {
    int pick(Random random) {
        return least + random.nextInt(most - least + 1);
    }
}
