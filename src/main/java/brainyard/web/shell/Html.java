package brainyard.web.shell;

import brainyard.game.Refusal;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.output.StringOutput;

/** Renders the precompiled templates, which escape all text. */
public final class Html {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Html() {}

    /** A page that shows a form again may be the first to read a field, so a refusal passes through as itself. */
    public static String render(String template, Object model) {
        StringOutput output = new StringOutput();
        try {
            ENGINE.render(template, model, output);
        } catch (TemplateException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
        }
        return output.toString();
    }
}
