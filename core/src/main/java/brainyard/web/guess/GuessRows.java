package brainyard.web.guess;

import brainyard.guess.GuessResult;
import brainyard.guess.Place;
import brainyard.guess.Settings;
import brainyard.guess.Try;
import brainyard.player.SheetRows;
import brainyard.text.Words;
import java.util.List;

/** One row for each try. */
final class GuessRows implements SheetRows<GuessResult> {
    @Override
    public Class<GuessResult> resultType() {
        return GuessResult.class;
    }

    @Override
    public List<String> columns() {
        return List.of(
                "result",
                "points",
                "piles",
                "positions",
                "cut",
                "study clock seconds",
                "rank only",
                "study seconds",
                "pile",
                "position",
                "card",
                "guess",
                "answer seconds");
    }

    @Override
    public void write(GuessResult game, Row row) {
        Settings settings = game.difficulty().settings();
        row.with("piles", settings.piles())
                .with("positions", settings.positions())
                .with("cut", Words.slug(settings.cut()))
                .with("rank only", game.difficulty().rankOnly())
                .with("study seconds", game.studyMillis() / 1000.0);
        settings.studySeconds().ifPresent(seconds -> row.with("study clock seconds", seconds));
        for (Try made : game.tries()) {
            row.with("result", made.right() ? "right" : "wrong")
                    .with("points", made.points())
                    .with("pile", Place.letter(made.pile()))
                    .with("position", made.position())
                    .with("card", made.card())
                    .with("guess", made.guess())
                    .with("answer seconds", made.millis() / 1000.0)
                    .write();
        }
    }
}
