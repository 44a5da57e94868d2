package brainyard.pocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.web.http.Body;
import brainyard.web.http.Fields;
import java.util.Map;
import java.util.Optional;

/**
 * A request as a browser makes it.
 *
 * @param address the path and the query, still encoded
 * @param headers by their names in lower case
 */
public record Call(String method, String address, Map<String, String> headers, Body body) {
    private static final String FORM = "application/x-www-form-urlencoded";

    String path() {
        return address.split("\\?", 2)[0];
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name));
    }

    Fields query() {
        return address.contains("?") ? Encoding.fields(address.substring(address.indexOf('?') + 1)) : Fields.NONE;
    }

    Fields form() {
        return header("content-type").filter(type -> type.startsWith(FORM)).isPresent()
                ? Encoding.fields(new String(body.bytes(), UTF_8))
                : Fields.NONE;
    }
}
