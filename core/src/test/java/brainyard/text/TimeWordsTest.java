package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimeWordsTest {

    @Test
    void aSpanIsToldInWholeOnesOfItsLargestUnit() {
        assertThat(IntStream.of(1, 59, 60, 1439, 1440, 4321)
                        .mapToObj(Duration::ofMinutes)
                        .map(TimeWords::span)
                        .map(Message::toString))
                .containsExactly("1 minute", "59 minutes", "1 hour", "23 hours", "1 day", "3 days");
    }
}
