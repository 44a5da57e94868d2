package brainyard.tools.sound;

import brainyard.tools.Program;
import java.io.IOException;
import java.nio.file.Path;

/** Moves signals to and from MP3 files, by way of lame. */
final class Mp3 {
    private static final String NO_XING_FRAME = "-t";

    private Mp3() {}

    static void write(Signal signal, int kilobitsPerSecond, Path file) throws IOException, InterruptedException {
        try (var wav = new ScratchFile(".wav")) {
            Wav.write(signal, wav.path());
            Program.run(
                    "lame",
                    "--quiet",
                    NO_XING_FRAME,
                    "-b",
                    String.valueOf(kilobitsPerSecond),
                    // The codec's delay is a fixed count of samples, so the highest rate starts soonest.
                    "--resample",
                    String.valueOf(Signal.RATE),
                    "--lowpass",
                    "8",
                    wav.path().toString(),
                    file.toString());
        }
    }

    static Signal read(Path file) throws IOException, InterruptedException {
        try (var wav = new ScratchFile(".wav")) {
            Program.run(
                    "lame", "--quiet", "--decode", file.toString(), wav.path().toString());
            return Wav.read(wav.path());
        }
    }
}
