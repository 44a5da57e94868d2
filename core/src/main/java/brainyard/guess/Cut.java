package brainyard.guess;

/** How the dealing pile is taken from the shuffled deck. */
public enum Cut {
    /** One card of each rank, so that each position is asked once. */
    FAIR,
    /** Thirteen cards cut blind. They hold only nine ranks on average, so some positions are asked again. */
    PLAIN
}
