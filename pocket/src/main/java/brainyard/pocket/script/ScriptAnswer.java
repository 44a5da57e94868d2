package brainyard.pocket.script;

import brainyard.pocket.Answer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** A plain object that holds what {@code new Response(answer.body, answer)} takes. */
public abstract class ScriptAnswer implements JSObject {
    static ScriptAnswer of(Answer answer) {
        String[][] headers = answer.headers().entrySet().stream()
                .map(header -> new String[] {header.getKey(), header.getValue()})
                .toArray(String[][]::new);
        return create(
                answer.status(),
                headers,
                Int8Array.copyFromJavaArray(answer.body().bytes()));
    }

    @JSBody(
            params = {"status", "headers", "body"},
            script = "return {status: status, headers: headers, body: body};")
    private static native ScriptAnswer create(int status, String[][] headers, Int8Array body);
}
