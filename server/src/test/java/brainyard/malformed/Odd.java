package brainyard.malformed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/** Values that a reader may not expect. */
final class Odd {
    static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "5",
            "53",
            "1000",
            "2147483647",
            "-2147483648",
            "2147483648",
            "9223372036854775807",
            "99999999999999999999",
            "1.5",
            "1e999");

    static final List<String> TEXTS = List.of(
            "",
            " ",
            "x",
            "null",
            "\0",
            "a\r\nb",
            "<b>\"'&",
            "%s%n{0}$1\\",
            "../..",
            "🂡é\u202E",
            "İß",
            "٣",
            "x".repeat(300),
            "2027-02-30",
            "0000-01-01",
            "+999999999-12-31",
            "-999999999-01-01",
            "+1000000000-12-31T23:59:59Z",
            "daily/x",
            "daily/9999-99-99",
            "campaign/x",
            "new/x",
            "shared/AAAA",
            "farmer",
            "AS");

    static final List<String> JSON_SHAPES = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[\"x\"]",
            "[-1]",
            "{\"type\":null}",
            "{\"0\":null}",
            "{\"x\":\"x\"}",
            "\"\\ud800\"",
            "[".repeat(40) + "]".repeat(40),
            "9".repeat(1100));

    /** As they go in an address, a form or a cookie: escaped well, and escaped badly. */
    static final List<String> ESCAPED = Stream.of(
                    NUMBERS.stream(),
                    TEXTS.stream().map(text -> URLEncoder.encode(text, UTF_8)),
                    Stream.of("%", "%zz", "%ff%fe", "%ed%a0%80", "é", "\"", ";", "=", ".."))
            .flatMap(values -> values)
            .toList();

    static final List<String> CONTENT_TYPES = List.of(
            "",
            "text/plain",
            Call.JSON,
            Call.FORM,
            Call.FORM + "; charset=x",
            Call.FORM + "; charset=\"",
            "multipart/form-data",
            "multipart/form-data; boundary=",
            "multipart/form-data; boundary=x",
            ";;/");

    private Odd() {}
}
