package brainyard.cli;

import static java.util.Objects.requireNonNull;

import brainyard.http.PrivateLinks;
import brainyard.server.StartFailure;
import brainyard.sql.Database;
import brainyard.sql.PlayerDirectory;
import brainyard.text.Language;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Recovers a player whose devices and link are all lost. */
@Command(
        name = "link",
        description =
                "Prints a new private link for a player, which replaces their old one. Without PLAYER, lists the players.",
        mixinStandardHelpOptions = true)
final class LinkCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PLAYER",
            arity = "0..1",
            description = "The player's name, or their id if several share it.")
    private String wanted = "";

    @Option(
            names = "--address",
            paramLabel = "URL",
            description = "Where players reach the server (default: ${DEFAULT-VALUE}).")
    private String address = "http://127.0.0.1:8080";

    @ParentCommand
    private @Nullable Main main;

    @Override
    public Integer call() throws StartFailure {
        return requireNonNull(main).storage().use(this::run);
    }

    private int run(Database database) {
        String typed = wanted.strip();
        List<PlayerDirectory.Listed> matching = new PlayerDirectory(database).search(typed);
        if (typed.isEmpty()) {
            matching.forEach(listed -> System.out.println(line(listed)));
            return 0;
        }
        if (matching.size() != 1) {
            System.err.println(
                    matching.isEmpty()
                            ? "No player is called " + typed + ". Leave the name out to list them all."
                            : "Several players are called " + typed + ". Give the id of one:");
            matching.forEach(listed -> System.err.println(line(listed)));
            return 1;
        }
        String secret = new PrivateLinks(database).replace(matching.get(0).player());
        System.out.println(address.replaceAll("/+$", "") + PrivateLinks.path(secret));
        return 0;
    }

    private static String line(PlayerDirectory.Listed listed) {
        // A name is the player's own text, and must not be able to send commands to the terminal.
        return "%s  %s  (%s%s)"
                .formatted(
                        listed.player().id(),
                        listed.player().name().in(Language.ENGLISH).replaceAll("\\p{Cc}", " "),
                        listed.games() + (listed.games() == 1 ? " game" : " games"),
                        listed.lastPlayed()
                                .map(time -> ", the last on " + LocalDate.ofInstant(time, ZoneId.systemDefault()))
                                .orElse(""));
    }
}
