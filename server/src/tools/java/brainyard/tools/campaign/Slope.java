package brainyard.tools.campaign;

/** The difficulties that a chapter aims for, from its first puzzle to its last. It is gentlest at the start. */
record Slope(double first, double last) {
    /** @param progress the share of the way through the chapter, from 0 to 1 */
    double at(double progress) {
        return first + (last - first) * progress * (1 + progress) / 2;
    }
}
