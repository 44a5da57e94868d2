package brainyard.web.river;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Casting;
import brainyard.river.Figure;
import brainyard.river.Puzzle;
import brainyard.river.puzzles.Campaign;
import brainyard.river.shelf.Shelf;
import brainyard.web.shell.Portrait;
import java.util.List;
import org.junit.jupiter.api.Test;

class StageTest {
    @Test
    void onAPhoneNobodyInTheCampaignReachesTheFeetOfTheOneAbove() {
        for (Campaign.Entry entry : Shelf.entries()) {
            Puzzle puzzle = entry.puzzle();
            List<Figure> figures =
                    puzzle.cast().stream().map(new Casting(puzzle)::figure).toList();
            Meadow.Formation formation = Stage.tallFormation(figures);
            for (Meadow meadow : List.of(Stage.TALL_LEFT, Stage.TALL_RIGHT)) {
                for (int member = formation.columns(); member < figures.size(); member++) {
                    int neighbour = member - formation.columns();
                    double below = meadow.spot(member, formation).y()
                            - meadow.spot(neighbour, formation).y();
                    Figure lower = figures.get(below > 0 ? member : neighbour);
                    assertThat(Math.abs(below))
                            .as("room for the %s in %s", lower.noun(), entry.id())
                            .isGreaterThan(Portrait.height(lower) * formation.scale());
                }
            }
        }
    }
}
