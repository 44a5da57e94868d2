package brainyard.web.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brainyard.game.InJson;
import brainyard.json.Json;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.MimeMapping;
import io.vertx.ext.web.ParsedHeaderValue;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled scripts, styles, pictures and sounds. Their names hold a hash, so they are cached for good. */
public final class Assets {
    public static final String PATH = "/assets/";

    /** The smallest first. */
    private static final List<String> ENCODINGS = List.of("br", "gzip");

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

    public static void serve(RoutingContext request) {
        String name = requireNonNull(request.pathParam("name"));
        if (!MANIFEST.files().containsValue(name)) {
            request.fail(404);
            return;
        }
        Optional<String> encoding = MANIFEST.compressed().contains(name) ? bestEncoding(request) : Optional.empty();
        String copy = encoding.map(extension -> name + "." + extension).orElse(name);
        request.response()
                .putHeader(HttpHeaders.CONTENT_TYPE, MimeMapping.mimeTypeForFilename(name))
                // Told "identity", Vert.x drops the header and does not compress the reply itself.
                .putHeader(HttpHeaders.CONTENT_ENCODING, encoding.orElse("identity"))
                .putHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING)
                .putHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=31536000, immutable")
                .end(Buffer.buffer(contents(copy)));
    }

    private static Optional<String> bestEncoding(RoutingContext request) {
        List<String> offered = request.parsedHeaders().acceptEncoding().stream()
                .filter(encoding -> encoding.weight() > 0)
                .map(ParsedHeaderValue::value)
                .toList();
        return ENCODINGS.stream().filter(offered::contains).findFirst();
    }

    private static String hashed(String plainName) {
        return requireNonNull(MANIFEST.files().get(plainName), plainName);
    }

    private static byte[] contents(String name) {
        return LOADED.computeIfAbsent(name, Assets::resource);
    }

    private static byte[] resource(String name) {
        try (InputStream bytes = requireNonNull(Assets.class.getResourceAsStream(PATH + name), name)) {
            return bytes.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
