package brainyard.pocket.script;

import static java.util.stream.Collectors.toMap;

import brainyard.pocket.Browser;
import brainyard.pocket.Call;
import brainyard.web.http.Body;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** A plain object that holds a request, and what the browser says of itself. */
public interface ScriptCall extends JSObject {
    @JSProperty
    String getMethod();

    /** The path and the query. */
    @JSProperty
    String getAddress();

    /** Pairs of a name and a value, as {@code [...request.headers]} gives them. */
    @JSProperty
    String[][] getHeaders();

    @JSProperty
    Int8Array getBody();

    @JSProperty
    String getOrigin();

    /** As {@code navigator.languages}. */
    @JSProperty
    String[] getLanguages();

    @JSProperty
    String getZone();

    default Call toCall() {
        return new Call(
                getMethod(),
                getAddress(),
                Stream.of(getHeaders()).collect(toMap(pair -> pair[0], pair -> pair[1])),
                Body.of(getBody().copyToJavaArray()));
    }

    default Browser toBrowser() {
        return Browser.of(getOrigin(), List.of(getLanguages()), getZone());
    }
}
