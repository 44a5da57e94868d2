package brainyard.web.shell;

import brainyard.game.Refusal;
import brainyard.text.Language;
import brainyard.text.PageOutput;
import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;

/** Renders the precompiled templates, which escape all text. */
public final class Html {
    /** The tag of the page's language. */
    public static final Content LANGUAGE =
            output -> output.writeContent(PageOutput.languageOf(output).tag());

    public static final Content DIRECTION =
            output -> output.writeContent(PageOutput.languageOf(output).rightToLeft() ? "rtl" : "ltr");

    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Html() {}

    /** A page that shows a form again may be the first to read a field, so a refusal passes through as itself. */
    public static String render(String template, Object model) {
        try {
            return PageOutput.render(output -> ENGINE.render(template, model, output), Language.ENGLISH);
        } catch (TemplateException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
        }
    }
}
