package brainyard.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Decimal fractions that read the same on every platform, which those of {@code String.format} do not. */
public final class Decimals {
    private Decimals() {}

    /** With a point, and halves rounded away from zero. */
    public static String fixed(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
