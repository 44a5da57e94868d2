package brainyard.web.http;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.Language;
import brainyard.text.Message;
import gg.jte.generated.precompiled.http.JteerrorGenerated;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells of a refusal or a failure: with a page for a browser, and with JSON for all else. */
public final class Errors {
    /**
     * What a browser is shown.
     *
     * @param fields those of the form that was posted, so that trying again loses nothing that was typed
     */
    public record Page(int status, Message sentence, boolean posted, List<Map.Entry<String, String>> fields) {}

    /** What a program is told. The code is the same in every language. */
    @InJson
    record Told(Message error, String code) {}

    private Errors() {}

    public static int status(Refusal refusal) {
        return switch (refusal.kind()) {
            case MALFORMED -> 400;
            case NOT_YOURS -> 403;
            case UNKNOWN -> 404;
            case CONFLICT, OVERTAKEN -> 409;
            case AGAINST_RULES, FULL -> 422;
            case TOO_FAST -> 429;
            case UNAVAILABLE -> 503;
        };
    }

    /** The header is the request's {@code Accept}. */
    public static boolean wantsPage(String path, Optional<String> header) {
        return header.filter(types -> types.contains("text/html")).isPresent() && !path.startsWith("/api/");
    }

    public static Reply.Whole page(Language language, Page page) {
        return Reply.page(language, JteerrorGenerated::render, page).withStatus(page.status());
    }

    public static Reply.Whole json(Language language, int status, Message reason, String code) {
        return Reply.json(language, new Told(reason, code)).withStatus(status);
    }
}
