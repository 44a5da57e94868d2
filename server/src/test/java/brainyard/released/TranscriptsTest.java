package brainyard.released;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Game;
import brainyard.game.Seating;
import brainyard.river.RecentSearches;
import brainyard.text.Words;
import brainyard.web.Site;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A changed outcome calls for a new version of the rules, and never for an edited transcript. */
class TranscriptsTest {
    static List<Transcript> transcripts() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("server/src/test/resources/transcripts"))) {
            return files.sorted().map(Transcript::read).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void aGameReplaysUnderTheRulesThatItWasPlayedBy(Transcript transcript) throws IOException {
        List<ObjectNode> recorded = transcript.recorded();
        if (recorded.get(0).isEmpty()) {
            Path filledIn = Files.write(Path.of("target", transcript.toString()), transcript.filledIn());
            throw new AssertionError(
                    transcript + " has no outcomes yet. Read " + filledIn + ", and put it in its place.");
        }
        List<ObjectNode> replayed = transcript.replayed();
        for (int entry = 0; entry < recorded.size(); entry++) {
            Recorded.assertStillHolds(recorded.get(entry), replayed.get(entry), transcript + ", entry " + entry);
        }
    }

    @Test
    void everyVersionOfEveryGameHasOneForEachSeating() throws IOException {
        List<String> kinds = transcripts().stream().map(Transcript::kind).toList();
        for (Game<?, ?, ?, ?> game : Site.catalogue(new RecentSearches()).games()) {
            for (int version = 1; version <= game.rulesVersion(); version++) {
                for (Seating seating : Seating.values()) {
                    assertThat(kinds).contains(game.id() + " " + version + " " + Words.slug(seating));
                }
            }
        }
    }
}
