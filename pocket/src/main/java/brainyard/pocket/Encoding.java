package brainyard.pocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.web.http.Fields;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the percent-encoding of addresses and forms, and refuses what is damaged. */
final class Encoding {
    private Encoding() {}

    static Fields fields(String encoded) {
        return new Fields(Stream.of(encoded.split("&"))
                .filter(field -> !field.isEmpty())
                .map(field -> field.split("=", 2))
                .map(halves -> Map.entry(decode(halves[0]), halves.length == 2 ? decode(halves[1]) : ""))
                .toList());
    }

    /** Only in a field does a plus stand for a space. */
    static List<String> pathParts(String path) {
        return Stream.of(path.split("/"))
                .map(part -> decode(part.replace("+", "%2B")))
                .toList();
    }

    private static String decode(String text) {
        try {
            // TeaVM takes a charset only by its name.
            return URLDecoder.decode(text, UTF_8.name());
        } catch (IllegalArgumentException | UnsupportedEncodingException damaged) {
            throw Refusal.malformed(ErrorText.malformedRequest());
        }
    }
}
