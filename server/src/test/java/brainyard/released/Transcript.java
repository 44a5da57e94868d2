package brainyard.released;

import brainyard.game.Game;
import brainyard.game.InJson;
import brainyard.game.Match;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.json.Json;
import brainyard.river.RecentSearches;
import brainyard.support.Bot;
import brainyard.text.Words;
import brainyard.web.Site;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A game written out: five lines of set-up, and then each entry of its log. Indented under an entry is what it changed,
 * for each viewer and in the results.
 */
record Transcript(Path file, List<String> lines) {
    private static final Pattern ENTRY = Pattern.compile("(\\d+) s: (?:seat (\\d+)|table) (.*)");
    private static final String INDENT = "    ";

    static Transcript read(Path file) {
        try {
            return new Transcript(file, Files.readAllLines(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** "guess 1 separate". */
    String kind() {
        return header("game") + " " + header("rules") + " " + header("seating");
    }

    private String header(String name) {
        return lines.stream()
                .filter(line -> line.startsWith(name + " "))
                .findFirst()
                .orElseThrow()
                .substring(name.length() + 1);
    }

    private List<String> entries() {
        return lines.stream().filter(ENTRY.asMatchPredicate()).toList();
    }

    /** What has been written down after each entry, by whose it is. A field stands until it changes. */
    List<ObjectNode> recorded() {
        List<ObjectNode> moments = new ArrayList<>();
        ObjectNode soFar = JsonNodeFactory.instance.objectNode();
        for (String line : lines) {
            if (ENTRY.matcher(line).matches()) {
                soFar = soFar.deepCopy();
                moments.add(soFar);
            } else if (line.startsWith(INDENT)) {
                String[] parts = line.strip().split(": ", 2);
                soFar.withObjectProperty(parts[0]).setAll((ObjectNode) Bot.parse(parts[1]));
            }
        }
        return moments;
    }

    /** The same, as today's code plays it. */
    List<ObjectNode> replayed() {
        return replayed(
                Site.catalogue(new RecentSearches()).named(header("game")).game());
    }

    private <S, M, V> List<ObjectNode> replayed(Game<?, S, M, V> game) {
        int seats = Integer.parseInt(header("seats"));
        Match<M, V> match = game.start(
                Integer.parseInt(header("rules")),
                Json.readStored(header("setup"), game.setupType()),
                Words.withSlug(Seating.class, header("seating")).orElseThrow(),
                seats);
        List<ObjectNode> moments = new ArrayList<>();
        for (String line : entries()) {
            MatchResult entry = ENTRY.matcher(line).results().findFirst().orElseThrow();
            Instant now = Instant.ofEpochSecond(Long.parseLong(entry.group(1)));
            if (entry.group(2) == null) {
                TableEvent event = Json.readStored(entry.group(3), TableEvent.class);
                seats += event instanceof TableEvent.Join ? 1 : 0;
                match = match.handle(event, now).orRefuse();
            } else {
                match = match.play(
                                Integer.parseInt(entry.group(2)), Json.readStored(entry.group(3), game.moveType()), now)
                        .orRefuse();
            }
            moments.add(moment(match, seats));
        }
        return moments;
    }

    private static ObjectNode moment(Match<?, ?> match, int seats) {
        ObjectNode parts = JsonNodeFactory.instance.objectNode();
        for (int seat = 0; seat < seats; seat++) {
            parts.set("seat " + seat + " sees", Bot.told(match.view(Set.of(seat))));
            parts.set(
                    "result of seat " + seat,
                    match.result(seat).map(FirstWording::of).orElseGet(parts::objectNode));
        }
        parts.set("an onlooker sees", Bot.told(match.view(Set.of())));
        parts.set("the match", Bot.told(new Standing(match.open(), match.finished(), match.winners())));
        return parts;
    }

    @InJson
    record Standing(boolean open, boolean finished, List<Integer> winners) {}

    /** The text of this transcript with today's outcomes written in, from which a new one is made. */
    List<String> filledIn() {
        List<String> text = new ArrayList<>(
                lines.stream().takeWhile(line -> !line.isEmpty()).toList());
        Iterator<ObjectNode> moments = replayed().iterator();
        JsonNode before = JsonNodeFactory.instance.objectNode();
        for (String entry : entries()) {
            text.addAll(List.of("", entry));
            ObjectNode after = moments.next();
            for (Map.Entry<String, JsonNode> part : after.properties()) {
                ObjectNode changed = changes(before.path(part.getKey()), part.getValue());
                if (!changed.isEmpty()) {
                    text.add(INDENT + part.getKey() + ": " + changed);
                }
            }
            before = after;
        }
        return text;
    }

    private static ObjectNode changes(JsonNode before, JsonNode after) {
        ObjectNode changed = JsonNodeFactory.instance.objectNode();
        after.properties().stream()
                .filter(field -> !field.getValue().equals(before.get(field.getKey())))
                .forEach(field -> changed.set(field.getKey(), field.getValue()));
        before.properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> !after.has(name))
                .forEach(changed::putNull);
        return changed;
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }
}
