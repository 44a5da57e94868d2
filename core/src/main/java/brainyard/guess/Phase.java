package brainyard.guess;

import brainyard.text.ErrorText;
import brainyard.text.Message;

/** What a table is waiting for. */
public enum Phase {
    FACEDOWN,
    STUDY,
    DEAL,
    GUESS,
    OVER;

    /** What to tell a player whose move belongs to another phase. */
    Message whatComesNext() {
        return switch (this) {
            case FACEDOWN -> ErrorText.lookFirst();
            case STUDY -> ErrorText.readyFirst();
            case DEAL -> ErrorText.dealFirst();
            case GUESS -> ErrorText.guessFirst();
            case OVER -> ErrorText.gameOver();
        };
    }
}
