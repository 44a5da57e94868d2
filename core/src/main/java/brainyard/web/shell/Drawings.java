package brainyard.web.shell;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import brainyard.game.InJson;
import brainyard.json.Json;
import brainyard.text.PageOutput;
import gg.jte.Content;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a page the drawings that it shows with {@code <use>}, each once, and no others. */
public final class Drawings {
    /** For a page whose screens change, since any of them may bring one of these. */
    public static final List<String> ICONS = List.of(
            "i-back",
            "i-go",
            "i-sound",
            "i-muted",
            "i-help",
            "i-tick",
            "i-cross",
            "i-again",
            "i-chart",
            "i-plus",
            "i-clock",
            "i-pin",
            "i-players");

    /** A drawing's markup, and the names of all the drawings that it is made of, itself included. */
    record Drawing(String shapes, String clipPaths, List<String> parts) {}

    /** Written by the client's build. */
    @InJson
    record Art(Map<String, Drawing> drawings) {}

    private static final Art ART = Json.readResource(Assets.PATH + "art.json", Art.class);
    /** What players write cannot match, since its angle brackets are escaped. */
    private static final Pattern USE = Pattern.compile("<use [^>]*?href=\"#([\\w-]+)\"");

    private Drawings() {}

    /** The body, followed by its drawings. */
    public static Content addedTo(Content body) {
        return output -> {
            String html = PageOutput.render(body, PageOutput.languageOf(output));
            output.writeContent(html + markup(usedIn(html)));
        };
    }

    private static List<Drawing> usedIn(String html) {
        Set<String> names = new LinkedHashSet<>();
        for (Matcher use = USE.matcher(html); use.find(); ) {
            names.addAll(drawing(use.group(1)).parts());
        }
        return names.stream().map(Drawings::drawing).toList();
    }

    /** The shapes are hidden, which spares the browser laying them out. A hidden clip path would stop working. */
    private static String markup(List<Drawing> drawings) {
        return "<svg class=\"drawings\" aria-hidden=\"true\">%s</svg><svg hidden>%s</svg>"
                .formatted(
                        drawings.stream().map(Drawing::clipPaths).collect(joining()),
                        drawings.stream().map(Drawing::shapes).collect(joining()));
    }

    private static Drawing drawing(String name) {
        return requireNonNull(ART.drawings().get(name), name);
    }
}
