package brainyard.web.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brainyard.game.InJson;
import brainyard.json.Json;
import brainyard.text.Resources;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled scripts, styles, pictures and sounds. Their names hold a hash, so they are cached for good. */
public final class Assets {
    public static final String PATH = "/assets/";

    /** The smallest first. */
    public static final List<String> ENCODINGS = List.of("br", "gzip");

    /**
     * Written by the client's build.
     *
     * @param files maps plain names to hashed ones
     * @param compressed the hashed names that have a copy in each encoding, with that as its extension
     */
    @InJson
    record Manifest(Map<String, String> files, Set<String> compressed) {}

    private static final Manifest MANIFEST = Json.readResource(PATH + "manifest.json", Manifest.class);
    private static final Map<String, byte[]> LOADED = new ConcurrentHashMap<>();

    private Assets() {}

    public static String url(String plainName) {
        return PATH + hashed(plainName);
    }

    public static String text(String plainName) {
        return new String(contents(hashed(plainName)), UTF_8);
    }

    /** Whether there is a file of this hashed name. */
    public static boolean has(String name) {
        return MANIFEST.files().containsValue(name);
    }

    /** Whether it has a copy for each of the {@link #ENCODINGS}, with that as its extension. */
    public static boolean hasCompressedCopies(String name) {
        return MANIFEST.compressed().contains(name);
    }

    private static String hashed(String plainName) {
        return requireNonNull(MANIFEST.files().get(plainName), plainName);
    }

    public static byte[] contents(String name) {
        return LOADED.computeIfAbsent(name, first -> Resources.bytes(PATH + name));
    }
}
