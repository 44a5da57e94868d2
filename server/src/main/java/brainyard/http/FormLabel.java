package brainyard.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;

/**
 * Leaves a content type only on the plain forms that pages post. Vert.x decodes whatever is labelled as a form, and
 * fails if it is a GET, has a damaged multipart boundary, or is JSON that "curl -d" labelled so.
 */
public final class FormLabel {
    private static final String FORM = "application/x-www-form-urlencoded";

    private FormLabel() {}

    public static void keepOnlyOnForms(RoutingContext context) {
        HttpServerRequest request = context.request();
        String label = request.getHeader(HttpHeaders.CONTENT_TYPE);
        request.headers().remove(HttpHeaders.CONTENT_TYPE);
        if (label != null
                && label.toLowerCase(Locale.ROOT).startsWith(FORM)
                && request.method().equals(HttpMethod.POST)
                && !request.path().startsWith("/api/")) {
            request.headers().set(HttpHeaders.CONTENT_TYPE, FORM);
        }
        context.next();
    }
}
