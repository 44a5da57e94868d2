package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.web.http.Template;
import gg.jte.Content;
import gg.jte.html.HtmlContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageOutputTest {
    private static final String MESSAGES = """
            test.greeting = Fish & <b>{name}</b> <u>win</u>
            test.bold = <b>{name}</b> wins
            test.sentence = {Clause}.
            """;
    private static final Message GREETING = new Message("test.greeting", Map.of("name", "<i>\"Al\" & 'Bo'"));
    private static final Content LINK = output -> output.writeContent("<a>here</a>");

    @TempDir
    Path folder;

    @Test
    void inABodyOnlyTheMessagesOwnPermittedTagsAreMarkup() throws IOException {
        assertThat(write("p", null, GREETING))
                .isEqualTo("Fish &amp; <b>&lt;i&gt;\"Al\" &amp; 'Bo'</b> &lt;u&gt;win&lt;/u&gt;");
    }

    @Test
    void anAttributeHasNoTagsAndIsEscapedOnce() throws IOException {
        assertThat(write("p", "aria-label", GREETING))
                .isEqualTo("Fish &amp; &lt;i>&#34;Al&#34; &amp; &#39;Bo&#39; &lt;u>win&lt;/u>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"title", "textarea", "option"})
    void anElementThatHoldsOnlyTextHasNoTags(String element) throws IOException {
        assertThat(write(element, null, bold("</title>"))).isEqualTo("&lt;/title&gt; wins");
    }

    @Test
    void aCapitalLeavesTagsAndEscapingAsTheyAre() throws IOException {
        assertThat(write("p", null, new Message("test.sentence", Map.of("clause", bold("al & bo")))))
                .isEqualTo("<b>Al &amp; bo</b> wins.");
    }

    @Test
    void aPieceOfATemplateIsWrittenOnlyIntoABody() throws IOException {
        assertThat(write("p", null, bold(LINK))).isEqualTo("<b><a>here</a></b> wins");
        assertThatThrownBy(() -> write("p", "title", bold(LINK))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aRealPageHasItsMessagesWordedAndWhatWasTypedEscaped() {
        Template<String> template = gg.jte.generated.precompiled.table.JtewrongcodeGenerated::render;
        String page = template.render("\"><script>", Language.ENGLISH);
        assertThat(page)
                .contains("value=\"&#34;>&lt;script>\"", "Brain<em>yard</em>", "aria-label=\"Brainyard, home\"");
    }

    private static Message bold(Object name) {
        return new Message("test.bold", Map.of("name", name));
    }

    /** Does what a compiled template does for an expression. */
    private String write(String element, @Nullable String attribute, Message message) throws IOException {
        HtmlContent template = output -> {
            output.setContext(element, attribute);
            output.writeUserContent(message);
        };
        return PageOutput.render(template, MessageFiles.compile("en", MESSAGES, folder));
    }
}
