package brainyard.http;

import static java.util.Objects.requireNonNull;

import brainyard.web.shell.SharedLink;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Where other devices can reach this server. */
public final class Addresses {
    private static final Set<String> LOOPBACK_NAMES = Set.of("localhost", "127.0.0.1", "[::1]");
    /** Interfaces that lead to containers, virtual machines and VPNs, and so to no phone in the room. */
    private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt).*");

    private final Optional<String> proxy;
    private final Optional<String> onNetwork;

    /** Looks at the machine's network interfaces, and so may block. */
    public Addresses(Front front) {
        proxy = front.site();
        onNetwork = front.lan() ? networkAddress() : Optional.empty();
    }

    static boolean isLoopback(String host) {
        return LOOPBACK_NAMES.contains(host.toLowerCase(Locale.ROOT));
    }

    /** Empty without {@code --lan}, or without a network. */
    public Optional<String> onNetwork(int port) {
        return onNetwork.map(host -> "http://" + host + ":" + port);
    }

    /** The proxy, or else the address that the request came by, unless that works only on this computer and a better one is known. */
    public SharedLink to(String path, RoutingContext context) {
        if (proxy.isPresent()) {
            return new SharedLink(proxy.get() + path, true);
        }
        HttpServerRequest request = context.request();
        String asked = request.scheme() + "://" + request.getHeader(HttpHeaders.HOST);
        if (!isLoopback(requireNonNull(request.authority()).host())) {
            return new SharedLink(asked + path, true);
        }
        return onNetwork(request.localAddress().port())
                .map(address -> new SharedLink(address + path, true))
                .orElse(new SharedLink(asked + path, false));
    }

    private static Optional<String> networkAddress() {
        try {
            List<InetAddress> candidates = new ArrayList<>();
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (device.isUp()
                        && !device.isLoopback()
                        && !device.isPointToPoint()
                        && !VIRTUAL.matcher(device.getName()).matches()) {
                    device.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(candidates::add);
                }
            }
            return candidates.stream()
                    .min(Comparator.comparing(InetAddress::isLinkLocalAddress)
                            .thenComparing(address -> !address.isSiteLocalAddress()))
                    .map(InetAddress::getHostAddress);
        } catch (SocketException noNetwork) {
            return Optional.empty();
        }
    }
}
