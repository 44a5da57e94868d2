package brainyard.web.http;

import brainyard.text.Language;
import brainyard.text.PageOutput;
import gg.jte.html.HtmlInterceptor;
import gg.jte.html.HtmlTemplateOutput;
import org.jspecify.annotations.Nullable;

/** The {@code render} method of a precompiled template that takes one model. */
public interface Template<T> {
    void render(HtmlTemplateOutput html, @Nullable HtmlInterceptor unused, T model);

    default String render(T model, Language language) {
        return PageOutput.render(html -> render((HtmlTemplateOutput) html, null, model), language);
    }
}
