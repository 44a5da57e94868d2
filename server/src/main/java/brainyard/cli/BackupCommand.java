package brainyard.cli;

import static java.util.Objects.requireNonNull;

import brainyard.server.StartFailure;
import brainyard.server.Storage;
import brainyard.sql.Sqlite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "backup",
        description = "Writes a consistent copy of the database to a new file. The server may be running.",
        mixinStandardHelpOptions = true)
final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The copy. It must not exist yet.")
    private @Nullable Path file;

    @ParentCommand
    private @Nullable Main main;

    @Override
    public Integer call() throws StartFailure {
        Storage storage = requireNonNull(main).storage();
        if (storage.url().isPresent()) {
            System.err.println("This copies the embedded database only. Back PostgreSQL up with pg_dump.");
            return 1;
        }
        try (Sqlite database = open(storage.folder())) {
            database.copyTo(requireNonNull(file));
        } catch (IOException | RuntimeException failure) {
            System.err.println("Nothing was written to " + file + ": " + StartFailure.reason(failure) + ".");
            return 1;
        }
        System.out.println("The database in " + storage + " is copied to " + file);
        return 0;
    }

    private static Sqlite open(Path folder) throws StartFailure {
        try {
            return Sqlite.visit(folder);
        } catch (IOException | RuntimeException failure) {
            throw StartFailure.ofData(folder, failure);
        }
    }
}
