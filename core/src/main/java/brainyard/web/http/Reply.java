package brainyard.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.text.Language;
import brainyard.work.Pieces;
import java.net.URLEncoder;
import java.util.Optional;

/** What a route answers. None may be cached, since each is for one device at one moment. */
public sealed interface Reply {
    String JSON = "application/json";
    String HTML = "text/html; charset=utf-8";

    /** A reply that is all in memory. */
    final class Whole implements Reply {
        private final int status;
        private final String type;
        private final byte[] body;

        private Whole(int status, String type, byte[] body) {
            this.status = status;
            this.type = type;
            this.body = body;
        }

        public int status() {
            return status;
        }

        public String type() {
            return type;
        }

        public byte[] body() {
            return body;
        }

        public Whole withStatus(int other) {
            return new Whole(other, type, body);
        }

        /** For a form that is shown again, with the reason why it was refused. */
        public Whole withStatusOf(Refusal refusal) {
            return withStatus(Errors.status(refusal));
        }
    }

    /** Sends the browser on to another page. */
    record Redirect(String path) implements Reply {}

    /** A reply of any length. With a name, the browser saves it. */
    record Download(String type, Optional<String> fileName, Pieces pieces) implements Reply {
        /** The value of {@code Content-Disposition}, if it needs one. */
        public Optional<String> disposition() {
            return fileName.map(name -> "attachment; filename*=UTF-8''" + URLEncoder.encode(name, UTF_8));
        }
    }

    static Whole json(Language language, Object value) {
        return new Whole(200, JSON, Json.tell(value, language));
    }

    static Whole json(Request request, Object value) {
        return json(request.language(), value);
    }

    static <T> Whole page(Language language, Template<T> template, T model) {
        return new Whole(200, HTML, template.render(model, language).getBytes(UTF_8));
    }

    static <T> Whole page(Request request, Template<T> template, T model) {
        return page(request.language(), template, model);
    }

    static Reply redirect(String path) {
        return new Redirect(path);
    }
}
