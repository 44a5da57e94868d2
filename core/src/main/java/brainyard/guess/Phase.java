package brainyard.guess;

/** What a table is waiting for. */
public enum Phase {
    FACEDOWN,
    STUDY,
    DEAL,
    GUESS,
    OVER;

    /** What to tell a player whose move belongs to another phase. */
    String whatComesNext() {
        return switch (this) {
            case FACEDOWN -> "Turn the piles up and study them first.";
            case STUDY -> "The piles are face up. Say when you are ready.";
            case DEAL -> "The piles stay face down now. Deal a card.";
            case GUESS -> "A card has been dealt. Make your guess.";
            case OVER -> "This game is over.";
        };
    }
}
