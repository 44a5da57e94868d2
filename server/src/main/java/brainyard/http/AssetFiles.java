package brainyard.http;

import static java.util.Objects.requireNonNull;

import brainyard.web.shell.Assets;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.MimeMapping;
import io.vertx.ext.web.ParsedHeaderValue;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;

/** Serves the client's files. Their names hold a hash, so they are cached for good. */
final class AssetFiles {
    private AssetFiles() {}

    static void serve(RoutingContext request) {
        String name = requireNonNull(request.pathParam("name"));
        if (!Assets.has(name)) {
            request.fail(404);
            return;
        }
        Optional<String> encoding = Assets.hasCompressedCopies(name) ? bestEncoding(request) : Optional.empty();
        request.response()
                .putHeader(HttpHeaders.CONTENT_TYPE, MimeMapping.mimeTypeForFilename(name))
                // Told "identity", Vert.x drops the header and does not compress the reply itself.
                .putHeader(HttpHeaders.CONTENT_ENCODING, encoding.orElse("identity"))
                .putHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING)
                .putHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=31536000, immutable")
                .end(Buffer.buffer(Assets.contents(
                        encoding.map(extension -> name + "." + extension).orElse(name))));
    }

    private static Optional<String> bestEncoding(RoutingContext request) {
        List<String> offered = request.parsedHeaders().acceptEncoding().stream()
                .filter(encoding -> encoding.weight() > 0)
                .map(ParsedHeaderValue::value)
                .toList();
        return Assets.ENCODINGS.stream().filter(offered::contains).findFirst();
    }
}
