package brainyard.pocket.teavm;

import brainyard.text.Resources;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** The files that the core reads. Those that a page only links to stay out of the script. */
public final class BuiltInFiles implements ResourcesPolicy {
    private static final String TAGS = "languages/tags.txt";
    private static final String MANIFEST = "assets/manifest.json";
    private static final String LINKED_STYLES = "app.css";

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.of(
                        Stream.of(TAGS, MANIFEST, "assets/art.json", "campaign.json", "first-titles.json"),
                        languages(),
                        inlineStyles())
                .flatMap(names -> names)
                .toArray(String[]::new);
    }

    private static Stream<String> languages() {
        return Stream.of(Resources.text("/" + TAGS).split(" ")).map(tag -> "languages/" + tag + ".json");
    }

    /** {@code Assets} cannot be asked, since it does not find its JSON shapes from inside TeaVM's compiler. */
    private static Stream<String> inlineStyles() {
        JsonObject files = JsonParser.parseString(Resources.text("/" + MANIFEST))
                .getAsJsonObject()
                .getAsJsonObject("files");
        return files.keySet().stream()
                .filter(name -> name.endsWith(".css") && !name.equals(LINKED_STYLES))
                .map(name -> "assets/" + files.get(name).getAsString());
    }
}
