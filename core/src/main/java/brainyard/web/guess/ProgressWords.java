package brainyard.web.guess;

import brainyard.guess.Cut;
import brainyard.guess.Difficulty;
import brainyard.guess.Settings;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.guess.progress.Miss;
import brainyard.text.TimeWords;
import brainyard.text.Words;
import java.util.Optional;

/** Difficulties and figures, in the words of the progress pages. */
public final class ProgressWords {
    private ProgressWords() {}

    /** "13 cards", "2 piles of 8, 2 min clock". */
    public static String settings(Settings settings) {
        return settings.size()
                + settings.studySeconds()
                        .map(seconds -> ", " + TimeWords.clock(seconds) + " clock")
                        .orElse("")
                + (settings.cut() == Cut.PLAIN ? ", plain cut" : "");
    }

    public static String difficulty(Difficulty difficulty) {
        boolean shared = difficulty.deals() < difficulty.settings().positions();
        return settings(difficulty.settings())
                + (difficulty.rankOnly() ? ", ranks only" : "")
                + (shared ? ", " + Words.count(difficulty.deals(), "deal") + " each" : "");
    }

    public static String miss(Miss kind) {
        return switch (kind) {
            case NEIGHBOUR -> "The card next door";
            case OTHER_PILE -> "Another pile’s card";
            case PREVIOUS_GAME -> "The previous game’s card";
            case WRONG_SUIT -> "Right rank, wrong suit";
            case OTHER -> "Something else";
        };
    }

    /** What a training game has done to the player's level. */
    public static String step(Level played, Optional<Level> ledTo) {
        if (ledTo.isEmpty()) {
            return "This game did not change your level.";
        }
        Level next = ledTo.orElseThrow();
        if (next.number() != played.number()) {
            return (next.number() > played.number() ? "Up to level " : "Back to level ") + next.number() + ": "
                    + settings(next.settings()) + ".";
        }
        return next.number() == Ladder.LEVELS.size()
                ? "You are at the top level."
                : "A perfect game, or two running at " + Ladder.GOOD_PERCENT + "%, takes you up.";
    }
}
