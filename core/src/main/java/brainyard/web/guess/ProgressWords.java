package brainyard.web.guess;

import brainyard.guess.Cut;
import brainyard.guess.Difficulty;
import brainyard.guess.Settings;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.guess.progress.Miss;
import brainyard.guess.progress.Trend;
import brainyard.text.GuessText;
import brainyard.text.Message;
import brainyard.text.TimeWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Difficulties and figures, in the words of the progress pages. */
public final class ProgressWords {
    private ProgressWords() {}

    /** "13 cards", "2 piles of 8, 2 min clock". */
    private static Message settings(Settings settings) {
        List<Message> traits = new ArrayList<>(List.of(settings.size()));
        settings.studySeconds().ifPresent(seconds -> traits.add(GuessText.difficultyClock(TimeWords.clock(seconds))));
        if (settings.cut() == Cut.PLAIN) {
            traits.add(GuessText.difficultyPlainCut());
        }
        return Message.series(traits);
    }

    /** "13 cards, ranks only, 6 deals each". */
    public static Message difficulty(Difficulty difficulty) {
        List<Message> traits = new ArrayList<>(List.of(settings(difficulty.settings())));
        if (difficulty.rankOnly()) {
            traits.add(GuessText.difficultyRanksOnly());
        }
        if (difficulty.deals() < difficulty.settings().positions()) {
            traits.add(GuessText.difficultyDeals(difficulty.deals()));
        }
        return Message.series(traits);
    }

    /** "Level 8: 2 piles of 8". */
    public static Message level(Level level) {
        return GuessText.level(settings(level.settings()), level.number());
    }

    public static Message miss(Miss kind) {
        return switch (kind) {
            case NEIGHBOUR -> GuessText.missesNeighbour();
            case OTHER_PILE -> GuessText.missesOtherPile();
            case PREVIOUS_GAME -> GuessText.missesPreviousGame();
            case WRONG_SUIT -> GuessText.missesWrongSuit();
            case OTHER -> GuessText.missesOther();
        };
    }

    /** "Each dot averages 3 or 4 games." */
    public static Message averaged(Trend trend) {
        List<Integer> counts = trend.points().stream()
                .map(Trend.Point::games)
                .distinct()
                .sorted()
                .toList();
        return GuessText.trendAveraged(Message.anyOf(counts), Collections.max(counts));
    }

    /** What a training game has done to the player's level. */
    static Message step(Level played, Optional<Level> ledTo) {
        if (ledTo.isEmpty()) {
            return GuessText.endingLevelUnchanged();
        }
        Level next = ledTo.orElseThrow();
        if (next.number() > played.number()) {
            return GuessText.endingLevelUp(settings(next.settings()), next.number());
        }
        if (next.number() < played.number()) {
            return GuessText.endingLevelDown(settings(next.settings()), next.number());
        }
        return next.number() == Ladder.LEVELS.size()
                ? GuessText.endingTopLevel()
                : GuessText.endingHowToClimb(Ladder.GOOD_PERCENT);
    }

    /** A lone player's score against their own best. */
    static Message againstBest(int score, OptionalInt earlierBest) {
        if (earlierBest.isEmpty()) {
            return GuessText.endingFirstScore();
        }
        int best = earlierBest.getAsInt();
        if (score == best) {
            return GuessText.endingEqualsBest();
        }
        return score > best
                ? GuessText.endingNewBest(GuessWords.score(best))
                : GuessText.endingBelowBest(GuessWords.score(best));
    }
}
