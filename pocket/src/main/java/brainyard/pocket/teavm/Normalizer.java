package brainyard.pocket.teavm;

import org.teavm.jso.JSBody;

/** Stands in for {@link java.text.Normalizer}, with JavaScript's own. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inJavaScript(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inJavaScript(String text, String form);
}
