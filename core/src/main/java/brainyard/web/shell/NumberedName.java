package brainyard.web.shell;

import brainyard.text.PageOutput;
import brainyard.text.Wording;
import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name such as "Ana 2" in two pieces, so that a page can cut a long one short and still tell namesakes apart. */
public record NumberedName(Wording name) {
    private static final Pattern NUMBER = Pattern.compile(" \\d+$");

    public Content stem() {
        return output -> output.writeUserContent(NUMBER.matcher(worded(output)).replaceFirst(""));
    }

    /** With the space before it, or nothing if the name ends in no number. */
    public Content number() {
        return output -> {
            Matcher number = NUMBER.matcher(worded(output));
            output.writeUserContent(number.find() ? number.group() : "");
        };
    }

    private String worded(TemplateOutput output) {
        return name.in(PageOutput.languageOf(output));
    }
}
