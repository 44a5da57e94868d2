package brainyard.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteTest {
    @TempDir
    Path parent;

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    void onlyItsOwnerCanReadANewDatabaseOrAnOlderOne() throws Exception {
        Path folder = parent.resolve("data");
        for (int start = 0; start < 2; start++) {
            try (Database database = new Database(Sqlite.claim(folder))) {
                database.check(Instant.EPOCH);
                assertThat(permissions(folder)).isEqualTo("rwx------");
                for (String suffix : List.of("", "-wal", "-shm")) {
                    Path file = folder.resolve(Sqlite.FILE_NAME + suffix);
                    assertThat(permissions(file)).as(file.toString()).isEqualTo("rw-------");
                    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"synchronous, 2", "fullfsync, 1"})
    void aCommitWaitsForTheDiskItself(String pragma, int value) throws IOException {
        try (Database database = new Database(Sqlite.claim(parent))) {
            assertThat(database.<Integer>update(handle -> handle.select("PRAGMA " + pragma)
                            .mapTo(Integer.class)
                            .one()))
                    .isEqualTo(value);
        }
    }
}
