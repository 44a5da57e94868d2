package brainyard.server;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.JarProcess;
import io.vertx.core.Context;
import java.io.File;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FatalErrorsIT {
    @ParameterizedTest
    @CsvSource({"error, 70", "exception, 0"})
    void anErrorThatNothingCatchesEndsTheProcess(String kind, int status) {
        ProcessBuilder java = new ProcessBuilder(
                JarProcess.JAVA,
                "-cp",
                JarProcess.JAR + File.pathSeparator + "target/test-classes",
                Failing.class.getName(),
                kind);
        assertThat(new JarProcess(java).endsWith(status)).contains("on the event loop");
    }

    /** Fails on an event loop, and stops by itself if it outlives that. */
    static final class Failing {
        private Failing() {}

        public static void main(String[] args) {
            FatalErrors.endTheProcess();
            Context loop = Brainyard.newVertx().getOrCreateContext();
            loop.runOnContext(now -> {
                if (args[0].equals("error")) {
                    throw new OutOfMemoryError("on the event loop");
                }
                throw new IllegalStateException("on the event loop");
            });
            loop.runOnContext(next -> Runtime.getRuntime().halt(0));
        }
    }
}
