package brainyard.pocket.teavm;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** Stands in for TeaVM's own, which loses an emoji that lies across the end of its buffer. */
public final class Utf8Encoder extends CharsetEncoder {
    public Utf8Encoder(Charset utf8) {
        super(utf8, 1.1f, 3);
    }

    @Override
    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        while (in.hasRemaining()) {
            int start = in.position();
            char first = in.get(start);
            int character = first;
            if (Character.isHighSurrogate(first) && in.remaining() == 1) {
                return CoderResult.UNDERFLOW;
            }
            if (Character.isSurrogate(first)) {
                if (Character.isLowSurrogate(first) || !Character.isLowSurrogate(in.get(start + 1))) {
                    return CoderResult.malformedForLength(1);
                }
                character = Character.toCodePoint(first, in.get(start + 1));
            }
            int length = length(character);
            if (out.remaining() < length) {
                return CoderResult.OVERFLOW;
            }
            write(character, length, out);
            in.position(start + Character.charCount(character));
        }
        return CoderResult.UNDERFLOW;
    }

    /** In bytes. */
    static int length(int character) {
        return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    }

    /** The first of several bytes begins with as many ones as there are bytes. Each of the rest holds six bits. */
    private static void write(int character, int length, ByteBuffer out) {
        int shift = 6 * (length - 1);
        out.put((byte) (length == 1 ? character : (0xFF00 >> length) | (character >> shift)));
        for (shift -= 6; shift >= 0; shift -= 6) {
            out.put((byte) (0x80 | ((character >> shift) & 0x3F)));
        }
    }
}
