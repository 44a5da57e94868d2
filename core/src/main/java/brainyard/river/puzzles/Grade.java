package brainyard.river.puzzles;

/** The levels of generated puzzles. The easiest begins just above the classic, which is thus never generated. */
public enum Grade {
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    public Band band() {
        return switch (this) {
            case EASY -> new Band(5, 10);
            case MEDIUM -> new Band(10, 14);
            case HARD -> new Band(14, 19);
            case EXPERT -> new Band(19, 32);
        };
    }

    public boolean admits(Analysis analysis) {
        return (this == EASY || analysis.hasTwist()) && band().holds(analysis.difficulty());
    }
}
