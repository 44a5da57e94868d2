package brainyard.guess;

/** Piles count from 0, and positions from 1. */
public record Place(int pile, int position) {
    /** "A", "B" or "C". */
    public static String letter(int pile) {
        return Character.toString('A' + pile);
    }

    /** "A7". */
    public String label() {
        return letter(pile) + position;
    }
}
