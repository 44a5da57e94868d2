package brainyard.web.shell;

import brainyard.game.Game;
import brainyard.game.Refusal;
import java.util.List;

/** The games on offer, in the order of the home page. */
public record Catalogue(List<GamePages> pages) {
    public GamePages named(String id) {
        return pages.stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "There is no game of that name."));
    }

    public List<Game<?, ?, ?, ?>> games() {
        return pages.stream().<Game<?, ?, ?, ?>>map(GamePages::game).toList();
    }
}
