package brainyard.web.guess;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.progress.Best;
import brainyard.guess.progress.GuessReport;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.guess.progress.Tip;
import brainyard.progress.History;
import brainyard.web.game.PlayerProgress;
import brainyard.web.game.Subject;
import java.util.List;
import java.util.Optional;

/**
 * What a player's progress page shows of Guess What?
 *
 * @param only the one difficulty to show, if not all
 * @param onlyLike the code of the game that it was taken from
 * @param chartsAll whether the chart covers every game, or just the latest
 */
public record GuessProgress(
        Subject subject,
        Optional<Difficulty> only,
        String onlyLike,
        boolean chartsAll,
        Optional<GuessReport> report,
        List<Best> bests,
        Level next) {
    static GuessProgress of(PlayerProgress page) {
        History history = page.history();
        String like = page.query().getOrDefault("like", "");
        boolean chartsAll = page.query().containsKey("all");
        Optional<Difficulty> only = history.find(like)
                .map(game -> game.result() instanceof GuessResult result ? result.difficulty() : null);
        return new GuessProgress(
                page.subject(),
                only,
                like,
                chartsAll,
                GuessReport.of(history, only, chartsAll),
                Best.of(history),
                Ladder.next(history));
    }

    public Optional<Tip> tip() {
        return report.flatMap(GuessReport::tip);
    }

    /** The query of this same page, with the chart covering every game or not. */
    public String query(boolean everyGame) {
        return "?" + (only.isPresent() ? "like=" + onlyLike + "&" : "") + (everyGame ? "all" : "");
    }
}
