package brainyard.cli;

import brainyard.server.Storage;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that say where the data is, which every command takes. */
final class StorageOptions {
    private static final String VARIABLE = "BRAINYARD_DATABASE";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Folder for the database (default: your data folder).")
    private @Nullable Path folder;

    @Option(
            names = "--database",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            description =
                    "A PostgreSQL JDBC URL, in place of the folder. " + VARIABLE + " keeps it off the command line.")
    private @Nullable String url;

    Storage storage() {
        Path chosen = folder != null ? folder : Path.of(ProjectDirectories.from("", "", "Brainyard").dataDir);
        // What is typed wins over what the environment holds.
        Optional<String> inherited =
                Optional.ofNullable(System.getenv(VARIABLE)).filter(set -> folder == null && !set.isEmpty());
        return new Storage(
                chosen.toAbsolutePath().normalize(), Optional.ofNullable(url).or(() -> inherited));
    }
}
