package brainyard.pocket.teavm;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Stands in for TeaVM's own, which spoils a text whose last character lies across the end of its buffer. */
public final class Utf8Decoder extends CharsetDecoder {
    public Utf8Decoder(Charset utf8) {
        super(utf8, 1, 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int start = in.position();
            int first = in.get(start) & 0xFF;
            if (first >= 0x80 && (first < 0xC2 || first > 0xF4)) {
                return CoderResult.malformedForLength(1);
            }
            int length = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
            int character = length == 1 ? first : first & (0x7F >> length);
            for (int read = 1; read < length; read++) {
                if (read == in.remaining()) {
                    return CoderResult.UNDERFLOW;
                }
                int next = in.get(start + read);
                if ((next & 0xC0) != 0x80) {
                    return CoderResult.malformedForLength(read);
                }
                character = (character << 6) | (next & 0x3F);
            }
            if (!isWrittenIn(length, character)) {
                return CoderResult.malformedForLength(length);
            }
            if (out.remaining() < Character.charCount(character)) {
                return CoderResult.OVERFLOW;
            }
            if (Character.isBmpCodePoint(character)) {
                out.put((char) character);
            } else {
                out.put(Character.highSurrogate(character)).put(Character.lowSurrogate(character));
            }
            in.position(start + length);
        }
        return CoderResult.UNDERFLOW;
    }

    /** UTF-8 has only the shortest form of each character, and none for half of a pair. */
    private static boolean isWrittenIn(int length, int character) {
        return Utf8Encoder.length(character) == length
                && character <= Character.MAX_CODE_POINT
                && (character < Character.MIN_SURROGATE || character > Character.MAX_SURROGATE);
    }
}
