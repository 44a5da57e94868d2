package brainyard.guess.progress;

import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the progress page says of Guess What?
 *
 * @param recent how many of the latest games the heat, the misses and the pace come from
 */
public record GuessReport(
        int wholeGames, Trend trend, int recent, Heat heat, Map<Miss, Integer> misses, Pace pace, Optional<Tip> tip) {
    private static final int RECENT_GAMES = 50;

    /**
     * Empty if there is no game to report on.
     *
     * @param only the one difficulty to look at, if not all
     * @param wholeHistory whether the trend covers every game, or just the latest
     */
    public static Optional<GuessReport> of(History history, Optional<Difficulty> only, boolean wholeHistory) {
        List<PlayedGame<GuessResult>> all = history.of(GuessResult.class);
        List<PlayedGame<GuessResult>> games = all.stream()
                .filter(game -> only.map(game.result().difficulty()::equals).orElse(true))
                .toList();
        if (games.isEmpty()) {
            return Optional.empty();
        }
        List<PlayedGame<GuessResult>> whole =
                games.stream().filter(game -> game.result().complete()).toList();
        List<PlayedGame<GuessResult>> recent = History.latest(games, RECENT_GAMES);
        return Optional.of(new GuessReport(
                whole.size(),
                Trend.of(wholeHistory ? whole : History.latest(whole, Trend.MOST_POINTS)),
                recent.size(),
                Heat.of(recent),
                Miss.count(recent, all),
                Pace.of(recent),
                Tip.of(games, all)));
    }
}
