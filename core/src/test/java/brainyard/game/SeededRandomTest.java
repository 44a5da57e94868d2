package brainyard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SeededRandomTest {
    /** The large bounds make many draws fall in the incomplete run. */
    private static final List<Integer> BOUNDS = List.of(1, 2, 3, 7, 52, 64, (1 << 30) + 1, Integer.MAX_VALUE);

    private static List<Long> draws(Random random) {
        List<Long> draws = new ArrayList<>();
        for (int bound : BOUNDS) {
            draws.add((long) random.nextInt(bound));
            draws.add(random.nextLong());
        }
        Collections.shuffle(draws, random);
        return draws;
    }

    @Property(seed = "1")
    void givesWhatTheJdkGives(@ForAll long seed) {
        assertThat(draws(new SeededRandom(seed))).isEqualTo(draws(new Random(seed)));
    }

    @Property(seed = "1")
    void scramblesAsTheJdkDoes(@ForAll long seed) {
        assertThat(draws(SeededRandom.scrambled(seed)))
                .isEqualTo(draws(new Random(new SplittableRandom(seed).nextLong())));
    }
}
