package brainyard.tools.fuzz;

import brainyard.game.Refusal;

/** What Jazzer calls. Anything thrown but a refusal is a finding. */
public final class Harness {
    static final String TARGET_PROPERTY = "fuzz.target";

    private static final Target TARGET = Target.valueOf(System.getProperty(TARGET_PROPERTY));

    private Harness() {}

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            TARGET.read(input);
        } catch (Refusal expected) {
            // Refusing is what a reader should do with bad input.
        }
    }
}
