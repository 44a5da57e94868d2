package brainyard.support;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a page takes from the network, as against from the browser's cache. */
public final class Traffic {
    /** {@code bytes} is the reply as it was sent: compressed, and with its headers. */
    public record Download(String path, int bytes) {}

    /** A page asks for its sounds only after it has been painted. This waits its turn behind that. */
    private static final String PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

    private final Page page;
    private final Map<String, String> pathsUnderWay = new HashMap<>();
    private final List<Download> downloads = new ArrayList<>();

    public Traffic(Page page) {
        this.page = page;
        CDPSession network = page.context().newCDPSession(page);
        network.on("Network.requestWillBeSent", this::begin);
        network.on("Network.loadingFinished", this::finish);
        network.on("Network.loadingFailed", event -> pathsUnderWay.remove(requestId(event)));
        network.send("Network.enable");
    }

    public static int bytes(List<Download> downloads) {
        return downloads.stream().mapToInt(Download::bytes).sum();
    }

    /** Browsers offer brotli only to HTTPS and to their own computer, so this is what a home network gets. */
    public Traffic offeringOnlyGzip() {
        page.setExtraHTTPHeaders(Map.of("Accept-Encoding", "gzip, deflate"));
        return this;
    }

    public List<Download> visit(String path) {
        downloads.clear();
        page.navigate(path);
        int seen;
        do {
            page.waitForCondition(pathsUnderWay::isEmpty);
            seen = downloads.size();
            page.evaluate(PAINTED);
        } while (downloads.size() > seen || !pathsUnderWay.isEmpty());
        return List.copyOf(downloads);
    }

    private void begin(JsonObject event) {
        String address = event.getAsJsonObject("request").get("url").getAsString();
        pathsUnderWay.put(requestId(event), URI.create(address).getPath());
    }

    private void finish(JsonObject event) {
        String path = pathsUnderWay.remove(requestId(event));
        int bytes = event.get("encodedDataLength").getAsInt();
        if (bytes > 0) {
            downloads.add(new Download(path, bytes));
        }
    }

    private static String requestId(JsonObject event) {
        return event.get("requestId").getAsString();
    }
}
