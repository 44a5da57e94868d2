package brainyard.sql;

import java.io.IOException;
import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Brings a database up to this release's format, unless it is one that this release cannot know. */
final class Migrations {
    private Migrations() {}

    /** An engine has passed {@link #requireKnown} by the time that it is open. */
    static void apply(Engine engine) {
        flyway(engine, engine.forReading()).migrate();
    }

    /** Changes nothing. */
    static void requireKnown(Engine engine, DataSource source) throws IOException {
        Flyway flyway = flyway(engine, source);
        MigrationInfo[] applied = flyway.info().applied();
        if (Arrays.stream(applied).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new IOException("it was written by a newer Brainyard. Update this one");
        }
        if (Arrays.stream(applied).anyMatch(step -> step.isVersioned() && !step.isChecksumMatching())) {
            throw new IOException("it was written by a build of Brainyard with another format");
        }
    }

    private static Flyway flyway(Engine engine, DataSource source) {
        return Flyway.configure()
                .dataSource(source)
                .locations(engine.migrations().toArray(String[]::new))
                .placeholders(engine.dialect())
                .load();
    }
}
