package brainyard.pocket.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has each of these classes replaced by the one of the same simple name in this package. */
public final class StandIns extends SimpleSubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "java.text.Normalizer",
            "java.text.Normalizer$Form",
            "java.util.concurrent.locks.ReentrantLock",
            "com.google.zxing.common.CharacterSetECI");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(named(name))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), StandIns.class.getPackageName());
        }
    }
}
