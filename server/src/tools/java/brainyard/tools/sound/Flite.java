package brainyard.tools.sound;

import brainyard.tools.Program;
import java.io.IOException;

/** The voices of the flite speech synthesiser. */
enum Flite {
    MAN("awb"),
    WOMAN("slt");

    private final String voice;

    Flite(String voice) {
        this.voice = voice;
    }

    /** Speaks at one pitch throughout, taking {@code stretch} times as long as usual. */
    Signal monotone(String text, double pitch, double stretch) throws IOException, InterruptedException {
        try (var wav = new ScratchFile(".wav")) {
            Program.run(
                    "flite",
                    "-voice",
                    voice,
                    "--setf",
                    "int_f0_target_mean=" + pitch,
                    "--setf",
                    "int_f0_target_stddev=0",
                    "--setf",
                    "duration_stretch=" + stretch,
                    "-t",
                    text,
                    "-o",
                    wav.path().toString());
            return Wav.read(wav.path());
        }
    }
}
