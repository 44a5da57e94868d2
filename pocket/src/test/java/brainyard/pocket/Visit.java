package brainyard.pocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.web.http.Body;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A browser that makes calls at a steady pace, checks the status of each answer, and keeps a transcript. */
final class Visit {
    private static final Instant START = Instant.parse("2028-03-14T18:20:00Z");
    private static final Duration STEP = Duration.ofMillis(1370);
    private static final Pattern ID = Pattern.compile("(\\p{XDigit}{8})(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    record Exchange(String call, int status, Map<String, String> headers, String body) {
        JsonObject json() {
            return JsonParser.parseString(body).getAsJsonObject();
        }

        String location() {
            return headers.get("location");
        }

        /** The first group of the first match in the body. */
        String find(String pattern) {
            Matcher found = Pattern.compile(pattern).matcher(body);
            assertThat(found.find()).as("%s in the answer to %s", pattern, call).isTrue();
            return found.group(1);
        }
    }

    private final Platform platform;
    private final List<Exchange> exchanges = new ArrayList<>();
    private Instant now = START;
    private String language = "en-GB";
    private String zone = "Asia/Kolkata";

    Visit(Platform platform) {
        this.platform = platform;
    }

    void speak(String tag) {
        language = tag;
    }

    void travelTo(String otherZone) {
        zone = otherZone;
    }

    void sleep(Duration time) {
        now = now.plus(time);
    }

    Exchange get(String address) {
        return send(200, "GET", address, "");
    }

    /** The JSON may be written with single quotes. */
    Exchange post(int status, String address, String json) {
        return send(status, "POST", address, json.replace('\'', '"'));
    }

    Exchange send(int status, String method, String address, String body) {
        return send(status, method, address, body.getBytes(UTF_8));
    }

    Exchange send(int status, String method, String address, byte[] body) {
        return exchange(status, new Call(method, address, Map.of("accept", "text/html"), Body.of(body)));
    }

    /** Sends a form, each of whose fields is written as {@code name=value}. */
    Exchange submit(int status, String address, String... fields) {
        String form = Stream.of(fields)
                .map(field -> field.split("=", 2))
                .map(halves -> halves[0] + "=" + URLEncoder.encode(halves[1], UTF_8))
                .collect(joining("&"));
        return exchange(
                status,
                new Call(
                        "POST",
                        address,
                        Map.of("accept", "text/html", "content-type", "application/x-www-form-urlencoded"),
                        Body.of(form.getBytes(UTF_8))));
    }

    /** Sends a form, opens the page that it leads to, and returns that page's address. */
    String follow(String address, String... fields) {
        String next = submit(303, address, fields).location();
        get(next);
        return next;
    }

    private Exchange exchange(int status, Call call) {
        sleep(STEP);
        Answer answer = platform.answer(new Platform.Circumstances(now.toEpochMilli(), List.of(language), zone), call);
        Exchange exchange = new Exchange(
                call.method() + " " + call.address(),
                answer.status(),
                new TreeMap<>(answer.headers()),
                new String(answer.body().bytes(), UTF_8));
        exchanges.add(exchange);
        assertThat(exchange.status())
                .as("%s, answered with %s", exchange.call(), exchange.body())
                .isEqualTo(status);
        return exchange;
    }

    /** Each exchange as text. Ids are random, so they and the tags that are cut from them are numbered as they appear. */
    List<String> transcript() {
        Map<String, String> numbered = new LinkedHashMap<>();
        List<String> transcript = new ArrayList<>();
        for (Exchange exchange : exchanges) {
            String text = ID.matcher(exchange.toString())
                    .replaceAll(id -> numbered.computeIfAbsent(id.group(1), first -> "id" + numbered.size()));
            for (Map.Entry<String, String> tag : numbered.entrySet()) {
                text = text.replace(tag.getKey(), tag.getValue());
            }
            transcript.add(text);
        }
        return transcript;
    }
}
