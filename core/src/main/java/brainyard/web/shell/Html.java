package brainyard.web.shell;

import brainyard.text.PageOutput;
import gg.jte.Content;

/** The attributes by which a page says what language it is in. */
public final class Html {
    /** The tag of the page's language. */
    public static final Content LANGUAGE =
            output -> output.writeContent(PageOutput.languageOf(output).tag());

    public static final Content DIRECTION =
            output -> output.writeContent(PageOutput.languageOf(output).rightToLeft() ? "rtl" : "ltr");

    private Html() {}
}
