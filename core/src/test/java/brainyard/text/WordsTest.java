package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @Test
    void ordinalsEndAsTheyAreSpoken() {
        assertThat(IntStream.of(1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 40).mapToObj(Words::ordinal))
                .containsExactly("1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "22nd", "23rd", "40th");
    }

    @Test
    void aSpanIsToldInWholeOnesOfItsLargestUnit() {
        assertThat(IntStream.of(1, 59, 60, 1439, 1440, 4321)
                        .mapToObj(Duration::ofMinutes)
                        .map(TimeWords::span)
                        .map(Message::toString))
                .containsExactly("1 minute", "59 minutes", "1 hour", "23 hours", "1 day", "3 days");
    }

    @ParameterizedTest
    @CsvSource({"Three sheep, Three sheep.", "Who nibbled the corn?, Who nibbled the corn?", "Row!, Row!"})
    void aTitleEndsInOneMark(String title, String sentence) {
        assertThat(Words.sentence(title)).isEqualTo(sentence);
    }
}
