package brainyard.http;

import brainyard.web.http.Body;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.AsyncFile;
import io.vertx.core.file.FileSystem;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Takes the body of a route with {@link Cost#IMPORT} into a temporary file, since it may be larger than the memory. */
public final class Upload {

    private static final int TOO_LARGE = 413;

    private record OnDisk(Path path) implements Body {
        @Override
        public long size() {
            return path.toFile().length();
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }
    }

    private final RoutingContext context;
    private final AsyncFile file;
    private final Promise<Void> received = Promise.promise();
    private long size;

    private Upload(RoutingContext context, AsyncFile file) {
        this.context = context;
        this.file = file;
    }

    /** The file is deleted once it has been used, or if the client hangs up before it is whole. */
    public static <T> Future<T> receive(RoutingContext context, Function<Body, Future<T>> use) {
        HttpServerRequest request = context.request().pause();
        String declared = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (declared != null && Long.parseLong(declared) > Body.LARGEST_IMPORT) {
            return Future.failedFuture(new HttpException(TOO_LARGE));
        }
        FileSystem disk = context.vertx().fileSystem();
        return disk.createTempFile("brainyard", ".json")
                .compose(path -> disk.open(path, new OpenOptions().setWrite(true))
                        .compose(file -> new Upload(context, file).fill().eventually(file::close))
                        .compose(whole -> use.apply(new OnDisk(Path.of(path))))
                        .eventually(() -> disk.delete(path)));
    }

    private Future<Void> fill() {
        HttpServerRequest request = context.request();
        if (context.response().closed()) {
            return Future.failedFuture(new HttpClosedException("The client has hung up."));
        }
        file.exceptionHandler(received::tryFail).drainHandler(drained -> request.resume());
        request.handler(this::take).exceptionHandler(received::tryFail).endHandler(received::tryComplete);
        if (HttpHeaders.CONTINUE.toString().equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
            context.response().writeContinue();
        }
        request.resume();
        return received.future();
    }

    private void take(Buffer bytes) {
        size += bytes.length();
        if (size > Body.LARGEST_IMPORT) {
            received.tryFail(new HttpException(TOO_LARGE));
        }
        if (!received.future().isComplete()) {
            file.write(bytes).onFailure(received::tryFail);
            if (file.writeQueueFull()) {
                context.request().pause();
            }
        }
    }
}
