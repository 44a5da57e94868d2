package brainyard.river.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.shelf.Shelf;
import brainyard.support.Puzzles;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StructureTest {
    @Test
    void namesOrderAndTheWordingOfRulesDoNotCount() {
        Puzzle retold = Puzzles.read("""
                {"cast": [{"id": "mouse"}, {"id": "cheese"}, {"id": "girl", "rows": true}, {"id": "cat"}],
                 "boat": {"seats": 2},
                 "rules": [{"type": "harms", "who": ["cat", "cheese"], "whom": ["mouse"], "unless": ["girl"]}]}""");
        assertThat(Structure.of(retold)).isEqualTo(Structure.of(Puzzle.CLASSIC));
    }

    @Test
    void aWeightLimitThatActsAsSeatsIsTheSameAsSeats() {
        Puzzle weighed = Puzzles.read(Json.write(Puzzle.CLASSIC).replace("\"seats\":2", "\"seats\":3,\"maxWeight\":2"));
        assertThat(Structure.of(weighed)).isEqualTo(Structure.of(Puzzle.CLASSIC));
    }

    @Test
    void rulesRowersSeatsAndCostsAllCount() {
        assertThat(Stream.of(
                                Puzzle.CLASSIC,
                                Edits.withAllButFoodRowing(Puzzle.CLASSIC),
                                Puzzles.sheepAndWolves(3, 2),
                                Puzzles.sheepAndWolves(3, 3),
                                Puzzles.JEALOUS_COUPLES,
                                Puzzles.LANTERN,
                                Edits.withoutCosts(Puzzles.LANTERN))
                        .map(Structure::of))
                .doesNotHaveDuplicates();
    }

    @Test
    void shufflingTheCastOfACampaignPuzzleChangesNothing() {
        Random random = new Random(1);
        assertThat(Shelf.entries()).allSatisfy(entry -> {
            Puzzle puzzle = entry.puzzle();
            Puzzle shuffled =
                    new Puzzle(puzzle.title(), Chance.shuffled(puzzle.cast(), random), puzzle.boat(), puzzle.rules());
            assertThat(Structure.of(shuffled)).isEqualTo(Structure.of(puzzle));
        });
    }
}
