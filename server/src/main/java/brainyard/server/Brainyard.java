package brainyard.server;

import brainyard.http.WebServer;
import brainyard.sql.Database;
import brainyard.sql.Sqlite;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.LoggerFactory;

/** A running server: the database, the games and the web, joined up. */
public final class Brainyard implements AutoCloseable {

    private final Vertx vertx;
    private final Database database;
    private final WebServer web;

    private Brainyard(Vertx vertx, Database database, WebServer web) {
        this.vertx = vertx;
        this.database = database;
        this.web = web;
    }

    /** Returns once requests are being answered. */
    public static Brainyard start(Storage storage, WebServer.Settings settings, InstantSource clock, Random random)
            throws StartFailure {
        CompletableFuture<Vertx> starting = loadLibrariesMeanwhile(storage);
        Database database;
        try {
            database = storage.claim();
        } catch (StartFailure failure) {
            starting.join().close().await();
            throw failure;
        }
        Vertx vertx = starting.join();

        Brainyard server = new Brainyard(
                vertx, database, new WebServer(settings, database, clock.withZone(ZoneOffset.UTC), random));
        Throwable failure = vertx.deployVerticle(server.web)
                .transform(done -> Future.succeededFuture(done.cause()))
                .await();
        if (failure != null) {
            server.close();
            throw StartFailure.ofPort(settings.port(), failure);
        }
        return server;
    }

    /** A start is mostly the loading of libraries, which need not wait for one another or for the migrations. */
    private static CompletableFuture<Vertx> loadLibrariesMeanwhile(Storage storage) {
        // The logger complains if two threads are the first to use it.
        LoggerFactory.getILoggerFactory();
        Executor ownThread = job -> new Thread(job, "start").start();
        if (storage.url().isEmpty()) {
            ownThread.execute(Sqlite::warmUp);
        }
        ownThread.execute(WebServer::warmUp);
        return CompletableFuture.supplyAsync(Brainyard::newVertx, ownThread);
    }

    static Vertx newVertx() {
        // The server looks up no names, and Netty's own resolver is slow to load.
        System.setProperty("vertx.disableDnsResolver", "true");
        return Vertx.vertx(new VertxOptions()
                        .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)))
                .exceptionHandler(FatalErrors::passOn);
    }

    /** Where other devices on the network can open it, if they are let in. */
    public Optional<String> addressOnNetwork() {
        return web.addressOnNetwork();
    }

    public Set<String> routes() {
        return web.routes();
    }

    public int port() {
        return web.port();
    }

    /** Finishes the requests in flight, then closes the database. */
    @Override
    public void close() {
        vertx.deploymentIDs().forEach(id -> vertx.undeploy(id).await());
        database.close();
        vertx.close().await();
    }
}
