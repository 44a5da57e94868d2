package brainyard.pocket.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The coders do as the JDK's do. */
class Utf8Test {
    private static final String EVERY_CHARACTER = IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(character -> Character.getType(character) != Character.SURROGATE)
            .mapToObj(Character::toString)
            .collect(joining());

    @Test
    void everyCharacterIsWrittenAndRead() throws CharacterCodingException {
        byte[] bytes = EVERY_CHARACTER.getBytes(UTF_8);
        assertThat(encode(EVERY_CHARACTER).mismatch(ByteBuffer.wrap(bytes))).isEqualTo(-1);
        assertThat(Arrays.mismatch(decode(bytes).toCharArray(), EVERY_CHARACTER.toCharArray()))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\uD83E", "\uD83Ea", "\uDD8A\uDD8A", "\uD83E\uD83E\uDD8A"})
    void halfAPairIsReplaced(String text) throws CharacterCodingException {
        assertThat(encode(text)).isEqualTo(UTF_8.encode(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"f36e3b", "8061", "c0af", "ff", "e29961", "61f09fa6", "eda080"})
    void damagedBytesAreReplaced(String hex) throws CharacterCodingException {
        byte[] bytes = HexFormat.of().parseHex(hex);
        assertThat(decode(bytes)).isEqualTo(new String(bytes, UTF_8));
    }

    private static ByteBuffer encode(String text) throws CharacterCodingException {
        return new Utf8Encoder(UTF_8)
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(CharBuffer.wrap(text));
    }

    private static String decode(byte[] bytes) throws CharacterCodingException {
        return new Utf8Decoder(UTF_8)
                .onMalformedInput(CodingErrorAction.REPLACE)
                .decode(ByteBuffer.wrap(bytes))
                .toString();
    }
}
