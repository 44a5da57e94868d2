package brainyard.text;

import gg.jte.Content;
import gg.jte.TemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.html.escape.Escape;
import gg.jte.output.StringOutput;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What templates write to. It escapes all text, and words every {@link Wording} in its language. */
public final class PageOutput extends OwaspHtmlTemplateOutput {
    /** Elements in which a browser would show a tag as text, or drop it. */
    private static final Set<String> TEXT_ONLY = Set.of("title", "textarea", "option");

    private final Language language;
    private boolean inAttribute;
    private boolean takesTags = true;

    private final Sink body = new Sink() {
        @Override
        public void text(String text) {
            Escape.htmlContent(text, PageOutput.this);
        }

        @Override
        public void value(String text) {
            text(text);
        }

        @Override
        public void tag(String tag) {
            writeContent(tag);
        }

        @Override
        public void content(Content content) {
            content.writeTo(PageOutput.this);
        }
    };

    private PageOutput(TemplateOutput output, Language language) {
        super(output);
        this.language = language;
    }

    public static String render(Content content, Language language) {
        StringOutput html = new StringOutput();
        content.writeTo(new PageOutput(html, language));
        return html.toString();
    }

    /** The language of the page that is being written to this output. */
    public static Language languageOf(TemplateOutput output) {
        return ((PageOutput) output).language;
    }

    @Override
    public void setContext(String tagName, @Nullable String attributeName) {
        super.setContext(tagName, attributeName);
        inAttribute = attributeName != null;
        takesTags = !inAttribute && !TEXT_ONLY.contains(tagName);
    }

    @Override
    public void writeUserContent(@Nullable Content content) {
        if (content instanceof Wording wording) {
            write(wording);
        } else if (content != null && inAttribute) {
            writeUserContent(render(content, language));
        } else if (content != null) {
            content.writeTo(this);
        }
    }

    void write(Wording wording) {
        if (takesTags) {
            language.write(wording.message(), "", body);
        } else {
            writeUserContent(wording.in(language));
        }
    }
}
