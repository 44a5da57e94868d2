package brainyard.json;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.JsonText;
import brainyard.text.Message;
import java.util.function.Function;

/** A fault in what is being read. It gathers the path of its field as it passes out through the values round it. */
final class Misfit extends RuntimeException {
    private final Function<String, Refusal> atPath;
    private String path = "";

    private Misfit(Function<String, Refusal> atPath) {
        super(null, null, false, false);
        this.atPath = atPath;
    }

    /** A fault of the text as a whole, which names no field. */
    static Misfit ofText(Message reason) {
        return new Misfit(path -> Refusal.malformed(reason));
    }

    /** The reason is a sentence whose subject is the field. */
    static Misfit ofValue(Function<Object, Message> reason) {
        return new Misfit(path -> Refusal.malformed(reason.apply(path.isEmpty() ? JsonText.whole() : path)));
    }

    /** A refusal that knows nothing of fields, such as a record's own. It keeps its code. */
    static Misfit of(Refusal refusal) {
        return new Misfit(path -> refusal.retold(
                Refusal.Kind.MALFORMED, path.isEmpty() ? refusal.reason() : JsonText.atField(path, refusal.reason())));
    }

    static Misfit missing() {
        return ofValue(ErrorText::missingField);
    }

    Misfit inField(String name) {
        path = "." + name + path;
        return this;
    }

    Misfit inItem(int index) {
        path = "[" + index + "]" + path;
        return this;
    }

    /** @param root the field that was being read, or empty for a whole request */
    Refusal refusal(String root) {
        return atPath.apply(root.isEmpty() && path.startsWith(".") ? path.substring(1) : root + path);
    }
}
