package brainyard.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.http.Secrets;
import brainyard.sql.Sqlite;
import brainyard.support.Bot;
import brainyard.support.Room;
import brainyard.support.TestServer;
import brainyard.web.shell.Assets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GuardsTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final String NEW_TABLE = "{'game': 'river', 'players': ['Ana']}";

    private final Bot device = SERVER.newDevice();

    @Test
    void theCookieComesWithTheFirstTableIsRenewedWithUseAndIsStoredOnlyAsAHash() throws IOException {
        assertThat(device.get("/api/players").header("Set-Cookie")).isEmpty();
        String cookie = device.post("/api/tables", NEW_TABLE).header("Set-Cookie");
        assertThat(cookie).containsIgnoringCase("HttpOnly").contains("SameSite=Lax", "Max-Age=34560000");
        String secret = cookie.substring(cookie.indexOf('=') + 1, cookie.indexOf(';'));
        assertThat(device.get("/").header("Set-Cookie")).contains(secret, "Max-Age=34560000");
        String written = Files.readString(SERVER.data().resolve(Sqlite.FILE_NAME + "-wal"), ISO_8859_1);
        assertThat(written.contains(Secrets.hash(secret))).isTrue();
        assertThat(written.contains(secret)).isFalse();
    }

    @Test
    void anotherSitesPageCannotChangeAnything() {
        device.post("/api/tables", NEW_TABLE, "Origin", "http://elsewhere.example")
                .assertError(403, "Another site");
        device.post("/api/tables", NEW_TABLE, "Origin", "null").assertError(403, "Another site");
        device.post("/api/tables", NEW_TABLE, "Origin", SERVER.address()).expect(201);
    }

    @Test
    void onLoopbackAForeignHostNameIsRefused() throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(SERVER.address()).getPort())) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: elsewhere.example\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403")
                    .contains("--lan");
        }
    }

    @Test
    void tablePagesAreNeverCachedAndAssetsAlwaysAre() {
        Bot.Answer page = device.get("/t/" + device.open("guess", "{}", "Ana"));
        assertThat(page.header("Cache-Control")).isEqualTo("no-store");
        assertThat(page.header("Content-Security-Policy")).contains("default-src 'self'", "frame-ancestors 'none'");
        assertThat(device.get(Assets.url("app.js")).header("Cache-Control")).contains("immutable");
    }

    @Test
    void anAddressThatKeepsTryingWrongCodesIsSlowedDownButItsSeatedPlayersPlayOn() {
        try (TestServer own = new TestServer()) {
            Room room = new Room(own, "river", "{}", 40).joinedBy("Ana");
            Bot guesser = own.newDevice();
            for (int tried = 0; tried < 600; tried++) {
                guesser.get("/api/tables/AAAAAAAA").expect(404);
            }
            guesser.get("/api/tables/AAAAAAAA").assertError(429, "Too many wrong table codes");
            guesser.get("/api/tables/" + room.code).assertError(429, "Too many wrong table codes");
            room.players.get(0).row(room.code, 0, 7);
            room.host.post(room.path("close"), "").expect(200);
        }
    }
}
