package brainyard.guess;

/** Piles count from 0, and positions from 1. */
public record Place(int pile, int position) {
    /** "A", "B" or "C", as files and keyboard shortcuts have it in every language. Pages show {@code GuessText.pileLetter}. */
    public static String letter(int pile) {
        return String.valueOf((char) ('A' + pile));
    }

    /** "A7", for scripts. */
    public String label() {
        return letter(pile) + position;
    }
}
