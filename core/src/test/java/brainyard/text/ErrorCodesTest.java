package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Refusal;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ErrorCodesTest {
    /** Programs rely on these. Add a new one to the list, and take one out only when its cause can no longer arise. */
    @Test
    void noCodeIsRenamed() throws IOException {
        assertThat(MessageFiles.catalogue().get("en").keySet().stream()
                        .filter(key -> key.startsWith("error."))
                        .map(key -> Refusal.codeOf(new Message(key, Map.of()))))
                .containsExactlyInAnyOrderElementsOf(
                        Resources.text("/error-codes.txt").lines().toList());
    }
}
