package brainyard.river.shelf;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.text.ErrorText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A whole puzzle as a word for an address, so that sharing one stores nothing. */
public final class PuzzleLink {
    private static final int LONGEST_PUZZLE = 256 * 1024;

    private PuzzleLink() {}

    public static String write(Puzzle puzzle) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream json = new DeflaterOutputStream(packed)) {
            json.write(Json.write(puzzle).getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    public static Puzzle read(String word) {
        try (InputStream json = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(word)))) {
            return BuiltInPuzzles.recognise(Json.read(json.readNBytes(LONGEST_PUZZLE), Puzzle.class));
        } catch (IOException | IllegalArgumentException damaged) {
            throw Refusal.malformed(ErrorText.puzzleLinkDamaged());
        }
    }
}
