package brainyard.pocket.teavm;

import java.nio.charset.Charset;

/** Stands in for ZXing's list of charsets, which TeaVM cannot compile. A QR code of an address is ASCII, and names none. */
@SuppressWarnings("DoNotCallSuggester") // Only ZXing refers to these methods.
public final class CharacterSetECI {
    private CharacterSetECI() {}

    public static CharacterSetECI getCharacterSetECI(Charset charset) {
        throw new UnsupportedOperationException(charset.name());
    }

    public static CharacterSetECI getCharacterSetECIByName(String name) {
        throw new UnsupportedOperationException(name);
    }

    public int getValue() {
        throw new UnsupportedOperationException();
    }
}
