package brainyard.cli;

import static java.util.Objects.requireNonNull;

import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.http.WebServer;
import brainyard.server.Brainyard;
import brainyard.server.FatalErrors;
import brainyard.server.StartFailure;
import brainyard.server.Storage;
import java.io.PrintWriter;
import java.net.URI;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code brainyard} command. */
@Command(
        name = "brainyard",
        description = "Serves two brain games, River Crossing and Guess What?, to your browser.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        subcommands = {SolveCommand.class, LinkCommand.class, BackupCommand.class},
        versionProvider = Main.Version.class)
public final class Main implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "Port to listen on (default 8080); 0 takes any free one.")
    private int port = 8080;

    @Mixin
    private final StorageOptions storageOptions = new StorageOptions();

    @Option(names = "--no-browser", description = "Do not open a browser.")
    private boolean noBrowser;

    @Option(names = "--lan", description = "Let other devices on the network in.")
    private boolean lan;

    @Option(
            names = "--proxy",
            paramLabel = "URL",
            description = "A reverse proxy is in front, and visitors reach it at this address.")
    private @Nullable URI proxy;

    @Option(names = "--no-rate-limit", description = "For benchmarks: no limits for each client.")
    private boolean noRateLimit;

    @Spec
    private @Nullable CommandSpec spec;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Brainyard " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    /** After a successful start, the server's threads keep the program running. No other command waits for idle threads. */
    public static void main(String[] args) {
        CommandLine command = new CommandLine(new Main());
        int status = command.setExecutionExceptionHandler((failure, console, parsed) -> {
                    if (!(failure instanceof StartFailure)) {
                        throw failure;
                    }
                    console.getErr().println(failure.getMessage());
                    return 1;
                })
                .execute(args);
        if (status != 0 || command.getParseResult().hasSubcommand()) {
            System.exit(status);
        }
    }

    Storage storage() {
        return storageOptions.storage();
    }

    @Override
    public Integer call() throws StartFailure {
        CommandLine console = requireNonNull(spec).commandLine();
        if (port < 0 || port > HIGHEST_PORT) {
            throw new CommandLine.ParameterException(console, "--port must be from 0 to " + HIGHEST_PORT + ".");
        }
        if (proxy != null && !Front.isSite(proxy)) {
            throw new CommandLine.ParameterException(
                    console, "--proxy must be an address with no path, such as https://games.example.org.");
        }
        WebServer.Settings settings = new WebServer.Settings(
                port, new Front(lan, Optional.ofNullable(proxy)), noRateLimit ? Limits.LIFTED : Limits.USUAL);
        FatalErrors.endTheProcess();
        Brainyard server = Brainyard.start(storage(), settings, InstantSource.system(), new SecureRandom());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        welcome(console.getOut(), server);
        return 0;
    }

    private void welcome(PrintWriter out, Brainyard server) {
        URI address = URI.create("http://127.0.0.1:" + server.port());
        out.println("Your games are saved in " + storage());
        out.println("Brainyard is ready at " + address);
        if (lan) {
            out.println(server.addressOnNetwork()
                    .map(shared -> "Other devices on this network can open " + shared)
                    .orElse("This computer is on no network, so other devices cannot reach it."));
        }
        out.println("Press Ctrl+C to stop it.");
        if (!noBrowser && !SystemBrowser.open(address)) {
            out.println("No browser could be opened, so open that address yourself.");
        }
    }
}
