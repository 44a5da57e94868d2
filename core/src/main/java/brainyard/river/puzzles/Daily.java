package brainyard.river.puzzles;

import brainyard.game.SeededRandom;
import brainyard.river.Puzzle;
import java.time.LocalDate;

/** The puzzle of each day. It is the same for everyone, in every edition, and gets harder through the week. */
public final class Daily {
    private Daily() {}

    public static Puzzle of(LocalDate day) {
        return Generator.generate(grade(day), SeededRandom.scrambled(day.toEpochDay()));
    }

    private static Grade grade(LocalDate day) {
        return switch (day.getDayOfWeek()) {
            case MONDAY, TUESDAY -> Grade.EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> Grade.MEDIUM;
            case SATURDAY, SUNDAY -> Grade.HARD;
        };
    }
}
