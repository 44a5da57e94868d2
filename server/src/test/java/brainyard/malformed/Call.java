package brainyard.malformed;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.text.Language;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request that is written straight to a socket, since an HTTP client would refuse or mend a bad address. */
public record Call(String method, String address, String cookie, String type, String body) {
    static final String JSON = "application/json";
    static final String FORM = "application/x-www-form-urlencoded";
    private static final int PATIENCE_MILLIS = 10_000;

    public record Reply(String head, String body) {
        public int status() {
            return Integer.parseInt(head.split(" ", 3)[1]);
        }

        /** Empty if there is none. */
        public String header(String name) {
            Matcher line = Pattern.compile("(?im)^" + name + ": (.*)$").matcher(head);
            return line.find() ? line.group(1) : "";
        }
    }

    public Call visiting(String page) {
        return new Call("GET", page, cookie, FORM, "");
    }

    Call withAddress(String other) {
        return new Call(method, other, cookie, type, body);
    }

    Call withCookie(String other) {
        return new Call(method, address, other, type, body);
    }

    Call withType(String other) {
        return new Call(method, address, cookie, other, body);
    }

    public Call withBody(String other) {
        return new Call(method, address, cookie, type, other);
    }

    /** Of an event stream, which has no length, only the head is read. */
    public Reply sendTo(URI server) {
        return exchange(server, "Accept: text/html");
    }

    /** Asks as a program does, to which an error is told in JSON. */
    public Reply sendTo(URI server, Language language) {
        return exchange(server, "Accept-Language: " + language.tag());
    }

    private Reply exchange(URI server, String preference) {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.getOutputStream().write(written(server, preference).getBytes(UTF_8));
            InputStream in = new BufferedInputStream(socket.getInputStream());
            String head = readHead(in);
            String length = new Reply(head, "").header("Content-Length");
            return new Reply(head, new String(in.readNBytes(length.isEmpty() ? 0 : Integer.parseInt(length)), UTF_8));
        } catch (IOException failure) {
            throw new AssertionError("No reply to " + this, failure);
        }
    }

    private String written(URI server, String preference) {
        return String.join(
                "\r\n",
                method + " " + address + " HTTP/1.1",
                "Host: " + server.getAuthority(),
                preference,
                "Cookie: " + cookie,
                "Content-Type: " + type,
                "Content-Length: " + body.getBytes(UTF_8).length,
                "",
                body);
    }

    private static String readHead(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("The server hung up.");
            }
            head.append((char) next);
        }
        return head.toString();
    }
}
