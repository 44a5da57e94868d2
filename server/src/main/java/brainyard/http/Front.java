package brainyard.http;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How visitors reach the server.
 *
 * @param lan whether other devices may connect directly
 * @param proxy the public address of a reverse proxy, if the operator says that there is one
 */
public record Front(boolean lan, Optional<URI> proxy) {
    public static final Front LOOPBACK = new Front(false, Optional.empty());

    /** Whether the address is a scheme, a host and perhaps a port, and nothing else. */
    public static boolean isSite(URI address) {
        return address.getHost() != null && address.toString().matches("(?i)https?://[^/?#@]+/?");
    }

    /** The proxy's address as a browser names it in an Origin header. */
    Optional<String> site() {
        return proxy.map(address -> address.toString()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(https://.*):443$|^(http://.*):80$", "$1$2"));
    }

    boolean secure() {
        return site().filter(site -> site.startsWith("https:")).isPresent();
    }

    boolean answersTo(@Nullable HostAndPort asked) {
        return asked != null
                && (lan
                        || Addresses.isLoopback(asked.host())
                        || proxy.filter(address -> address.getHost().equalsIgnoreCase(asked.host()))
                                .isPresent());
    }

    /** Whom limits are counted for. Only the last forwarded address is the proxy's word: a client can send the rest. */
    String client(HttpServerRequest request) {
        List<String> forwarded = proxy.isPresent() ? request.headers().getAll("X-Forwarded-For") : List.of();
        if (forwarded.isEmpty()) {
            return request.remoteAddress().host();
        }
        String last = forwarded.get(forwarded.size() - 1);
        return last.substring(last.lastIndexOf(',') + 1).strip();
    }
}
