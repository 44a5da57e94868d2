package brainyard.api;

import static java.util.stream.Collectors.joining;

import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.table.Code;
import brainyard.text.Language;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everyone who can look at a table with a device each: its players, its host and a stranger. */
final class Audience implements AutoCloseable {
    /** English, and one in which no English phrase would be found. */
    static final List<Language> LANGUAGES =
            List.of(Language.ENGLISH, Language.tagged("ar-XB").orElseThrow());

    private static final Pattern INSTANT = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ][\\d:.]+");

    /** The part of the home page that tells of tables. The rest has cards and boats for ornament. */
    private static final Pattern UNFINISHED = Pattern.compile("(?s)id=\"unfinished-title\".*?</section>");

    private final Room room;
    private final Map<Bot, Iterator<JsonNode>> events = new LinkedHashMap<>();
    private final List<Stream<JsonNode>> streams = new ArrayList<>();

    Audience(Room room, Bot stranger) {
        this.room = room;
        for (Bot viewer : Stream.concat(room.players.stream(), Stream.of(room.host, stranger))
                .toList()) {
            Stream<JsonNode> stream = viewer.events(room.code);
            streams.add(stream);
            Iterator<JsonNode> coming = stream.iterator();
            coming.next();
            events.put(viewer, coming);
        }
    }

    /**
     * Makes the move, and gives all that each viewer can then read: replies, events, pages, progress and exports. The
     * players come first, by seat.
     */
    List<String> readAfter(int seat, Object move) {
        JsonNode reply = room.play(seat, move);
        List<String> reads = new ArrayList<>();
        events.forEach((viewer, coming) -> {
            StringJoiner read = new StringJoiner("\n").add(coming.next().toString());
            if (viewer.equals(room.players.get(seat))) {
                read.add(reply.toString());
            }
            LANGUAGES.forEach(language -> read.add(fetchedBy(viewer, language)));
            reads.add(read.toString());
        });
        return reads;
    }

    private String fetchedBy(Bot viewer, Language language) {
        List<String> paths = new ArrayList<>(
                List.of("/api/tables/" + room.code, "/t/" + room.code + "/screen", "/t/" + room.code + "/review"));
        for (JsonNode player : viewer.get("/api/players").json()) {
            String own = "/players/" + player.get("id").asText();
            paths.addAll(List.of(
                    "/api" + own + "/export.json", "/api" + own + "/export.csv", own, own + "/games/" + room.code));
        }
        UnaryOperator<String> fetch =
                path -> viewer.get(path, "Accept-Language", language.tag()).body();
        return Stream.concat(
                        paths.stream().map(fetch),
                        UNFINISHED.matcher(fetch.apply("/")).results().map(MatchResult::group))
                .collect(joining("\n"));
    }

    /** The text without what tells one table from another at which the same has happened: its code, its ids and its times. */
    String anonymous(String read) {
        String text = read.replace(room.code, "CODE").replace(new Code(room.code).spaced(), "CODE");
        for (Bot device : room.players) {
            for (JsonNode player : device.get("/api/players").json()) {
                text = text.replace(player.get("id").asText(), "PLAYER");
            }
        }
        return INSTANT.matcher(text).replaceAll("");
    }

    @Override
    public void close() {
        streams.forEach(Stream::close);
    }
}
