package brainyard.tools.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Moves signals to and from WAV files. */
final class Wav {
    private static final AudioFormat FORMAT =
            new AudioFormat(Signal.RATE, Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ true);

    private Wav() {}

    /** Resamples to {@link Signal#RATE}. */
    static Signal read(Path file) throws IOException {
        try (var source = AudioSystem.getAudioInputStream(file.toFile());
                var converted = AudioSystem.getAudioInputStream(FORMAT, source)) {
            ShortBuffer samples = ByteBuffer.wrap(converted.readAllBytes()).asShortBuffer();
            double seconds = (double) samples.remaining() / Signal.RATE;
            return Signal.of(seconds, time -> (double) samples.get() / Short.MAX_VALUE);
        } catch (UnsupportedAudioFileException e) {
            throw new IOException(file + " is not a WAV file", e);
        }
    }

    static void write(Signal signal, Path file) throws IOException {
        if (signal.peak() > 1) {
            throw new IllegalArgumentException("A peak of " + signal.peak() + " would clip");
        }
        double[] samples = signal.samples();
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
        for (double sample : samples) {
            bytes.putShort((short) Math.round(sample * Short.MAX_VALUE));
        }
        try (var stream = new AudioInputStream(new ByteArrayInputStream(bytes.array()), FORMAT, samples.length)) {
            AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file.toFile());
        }
    }
}
