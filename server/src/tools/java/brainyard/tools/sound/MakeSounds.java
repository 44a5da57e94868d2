package brainyard.tools.sound;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes every clip into the folder that its one argument names, and prints how each file measures. */
public final class MakeSounds {
    private static final double TRIAL_PEAK = 0.5;

    private MakeSounds() {}

    public static void main(String[] args) throws InterruptedException {
        if (args.length != 1) {
            System.err.println("Usage: MakeSounds OUTPUT_FOLDER");
            System.exit(2);
        }
        try {
            Path folder = Files.createDirectories(Path.of(args[0]));
            for (Clip clip : Clip.ALL) {
                Path file = folder.resolve(clip.name() + ".mp3");
                write(clip, file);
                report(file);
            }
        } catch (IOException e) {
            System.err.println("Could not make the sounds: " + e.getMessage());
            System.exit(1);
        }
    }

    /** Encoding changes loudness, so a trial encoding is measured to set the level of the final one. */
    private static void write(Clip clip, Path file) throws IOException, InterruptedException {
        Signal trial = clip.render().withPeak(TRIAL_PEAK);
        Mp3.write(trial, clip.kilobitsPerSecond(), file);
        double shortfall = clip.lufs() - Loudness.lufs(Mp3.read(file));
        Mp3.write(trial.times(Loudness.gain(shortfall)), clip.kilobitsPerSecond(), file);
    }

    private static void report(Path file) throws IOException, InterruptedException {
        Signal decoded = Mp3.read(file);
        System.out.printf(
                Locale.ROOT,
                "%-12s %5d bytes  %.2f s  %.1f LUFS  peak %5.1f dBFS%n",
                file.getFileName(),
                Files.size(file),
                decoded.seconds(),
                Loudness.lufs(decoded),
                Loudness.decibels(decoded.peak()));
    }
}
