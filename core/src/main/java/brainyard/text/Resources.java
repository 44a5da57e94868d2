package brainyard.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files that are part of the program. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(String name) {
        try (InputStream file = requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return file.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static String text(String name) {
        return new String(bytes(name), UTF_8);
    }
}
