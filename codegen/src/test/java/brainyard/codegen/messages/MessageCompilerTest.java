package brainyard.codegen.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageCompilerTest {
    private static final String ENGLISH = """
            river.too-heavy = {who} weighs {load, number}.
            river.won = Across!
            """;

    @TempDir
    Path folder;

    @Test
    void eachMessageBecomesAMethodWithItsParametersInAlphabeticalOrder() throws IOException {
        compile(ENGLISH, "river.too-heavy = {form, select, other {{Who_nom}}} waży {load}.\nriver.won = Hura!");

        assertThat(folder.resolve("java/brainyard/text/RiverText.java"))
                .content(UTF_8)
                .contains("Message tooHeavy(Number load, Object who)", "Message won()");
        assertThat(folder.resolve("classes/languages/tags.txt")).hasContent("ar-XB en pl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                           | river.too-heavy: it is missing
            river.sunk = Plum!                           | river.sunk: there is no such key
            river.too-heavy = {who}                      | river.too-heavy: its arguments must be [load, who]
            river.too-heavy = {who} {load} {most}        | river.too-heavy: its arguments must be [load, who]
            river.too-heavy = {kto} {load}               | river.too-heavy: its arguments must be [load, who]
            river.too-heavy = {who, number} {load}       | river.too-heavy: to count by who, write {who, number} in English
            """)
    void aTranslationHasTheKeysAndArgumentsOfTheEnglish(String line, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(ENGLISH, "river.won = Hura!\n" + line))
                .withMessage("pl, " + fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {"river.won", "won", "river.tooHeavy", "river..won", "River.won"})
    void aKeyStandsOnceAndIsWellFormed(String key) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(ENGLISH + key + " = Again!", ENGLISH))
                .withMessageStartingWith("en, " + key + ": a key stands once");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Par is {moves                              | Unmatched
            {moves, plural, one {# move}}              | Missing
            {side, select, left {Left}}                | Missing
            {0} moves                                  | needs a name
            {moves, plural, ones {move} other {moves}} | ones is neither
            {moves, plural, =1.5 {move} other {moves}} | =1.5 is neither
            {side, select, a {A} a {B} other {C}}      | a stands twice
            {moves, plural, offset:1 other {# more}}   | offset
            {moves, choice, 0#none}                    | use plural
            {day, date, short}                         | the only formats
            {moves, spellout}                          | the only formats
            {share, number, percent}                   | the only formats
            {share, number, ::compact-short}           | the only formats
            """)
    void aMessageThatIsMalformedOrCannotBeWordedIsNamed(String message, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> compile(ENGLISH + "river.par = " + message, ENGLISH))
                .withMessageStartingWith("en, river.par: ")
                .withMessageContaining(fault);
    }

    private void compile(String english, String polish) throws IOException {
        Path messages = Files.createDirectories(folder.resolve("messages"));
        Files.writeString(messages.resolve("en.properties"), english);
        Files.writeString(messages.resolve("pl.properties"), polish);
        MessageCompiler.main(new String[] {
            messages.toString(),
            folder.resolve("java").toString(),
            folder.resolve("classes").toString()
        });
    }
}
