package brainyard.player;

import java.io.IOException;
import java.io.InputStream;

/** A file that someone has sent to be imported. It is read more than once. */
public interface PlayerFile {
    long size();

    InputStream open() throws IOException;
}
