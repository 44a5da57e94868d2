package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** We word messages ourselves, since ICU4J is too large for a browser. It remains the judge of what they mean. */
class IcuAgreementTest {
    private static final int TRIES = 100;

    @TempDir
    Path folder;

    @Test
    void everyMessageOfTheCatalogueIsWordedAsIcuWordsIt() throws IOException {
        MessageFiles.catalogue()
                .forEach((tag, messages) -> messages.forEach((key, source) -> {
                    Language language = Language.tagged(tag).orElseThrow();
                    IcuMessage icu = new IcuMessage(tag, source);
                    Random random = new Random(key.hashCode());
                    for (int tried = 0; tried < TRIES; tried++) {
                        assertAgree(icu, new Message(key, icu.randomArguments(random)), language);
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pl | {n, plural, =0 {bez ruchu} one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}
            ar | {n, plural, zero {لا نقلات} one {نقلة} two {نقلتان} few {# نقلات} many {# نقلةً} other {# نقلة}}
            en | {n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}
            en | {n, plural, =1 {'{'one'}' isn''t '#'} other {{n, select, 2 {# of two} other {{n}}}}}
            en | {n, number, ::.0} or {n, number, ::.00}
            de | {n} oder {n, number, ::.0}
            """, quoteCharacter = '"')
    void numbersAreCountedAndWrittenAsIcuDoes(String tag, String source) throws IOException {
        Language language = MessageFiles.compile(tag, "test.count = " + source, folder);
        IcuMessage icu = new IcuMessage(tag, source);

        Stream.<Number>concat(
                        IntStream.rangeClosed(0, 1200).boxed(),
                        Stream.of(10_002, 1_000_000L, 7_654_321_012L, 3.0, 0.25, 1.5, 12.5, 1234.125))
                .forEach(number -> assertAgree(icu, new Message("test.count", Map.of("n", number)), language));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, -12, -123, -1234, -123_456})
    void aNegativeNumberKeepsItsSignBeforeItsFirstDigit(int number) {
        assertAgree(
                new IcuMessage("en", "{count, plural, one {# day} other {# days}}"),
                TimeText.days(number),
                Language.ENGLISH);
    }

    private static void assertAgree(IcuMessage icu, Message message, Language language) {
        assertThat(message.in(language))
                .as("%s of %s", message.key(), message.arguments())
                .isEqualTo(icu.word(message.arguments()));
    }
}
