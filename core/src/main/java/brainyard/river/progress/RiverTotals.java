package brainyard.river.progress;

import brainyard.game.InJson;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.RiverResult;
import java.util.List;

/** A player's River Crossing in figures, over everything that they have played. */
@InJson
public record RiverTotals(int games, int solved) {
    public static RiverTotals of(History history) {
        List<PlayedGame<RiverResult>> games = history.of(RiverResult.class);
        return new RiverTotals(games.size(), (int)
                games.stream().filter(game -> game.result().solved()).count());
    }
}
