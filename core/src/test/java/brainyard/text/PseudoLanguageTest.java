package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.web.shell.Html;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PseudoLanguageTest {
    private static final Language PSEUDO = Language.tagged("ar-XB").orElseThrow();

    @Test
    void itRunsFromRightToLeft() {
        assertThat(PageOutput.render(Html.DIRECTION, PSEUDO)).isEqualTo("rtl");
        assertThat(PageOutput.render(Html.DIRECTION, Language.ENGLISH)).isEqualTo("ltr");
    }

    @Test
    void itsTextIsAboutFortyPercentLonger() {
        assertThat((double) textOf(PSEUDO).length() / textOf(Language.ENGLISH).length())
                .isBetween(1.37, 1.43);
    }

    @Test
    void itHasNoPlainLetter() {
        assertThat(textOf(PSEUDO)).doesNotContainPattern("[a-zA-Z]");
    }

    private static String textOf(Language language) {
        JsonObject file = JsonParser.parseString(Resources.text("/languages/" + language.tag() + ".json"))
                .getAsJsonObject();
        return textOf(Part.readEach(file.getAsJsonObject("messages")));
    }

    private static String textOf(Map<String, List<Part>> messages) {
        StringBuilder all = new StringBuilder();
        for (Part part : messages.values().stream().flatMap(List::stream).toList()) {
            if (part instanceof Part.Text text) {
                all.append(text.text());
            } else if (part instanceof Part.Choice choice) {
                all.append(textOf(choice.cases()));
            }
        }
        return all.toString();
    }
}
