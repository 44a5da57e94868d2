package brainyard.river.puzzles;

/** A range of {@link Analysis#difficulty()}, which holds {@code from} but not {@code below}. */
public record Band(double from, double below) {
    public boolean holds(double difficulty) {
        return from <= difficulty && difficulty < below;
    }
}
