package brainyard.tools.sound;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file that is deleted on closing. */
record ScratchFile(Path path) implements AutoCloseable {
    ScratchFile(String suffix) throws IOException {
        this(Files.createTempFile("brainyard-sound", suffix));
    }

    @Override
    public void close() throws IOException {
        Files.delete(path);
    }
}
