package brainyard.pocket.script;

import brainyard.game.SeededRandom;
import brainyard.pocket.Pocket;
import brainyard.pocket.SuppliedClock;
import brainyard.pocket.memory.MemoryStore;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the script exports. */
public final class PocketScript {
    /** Such as {@code Date.now}. */
    @JSFunctor
    public interface Now extends JSObject {
        double millis();
    }

    @JSFunctor
    public interface Answerer extends JSObject {
        ScriptAnswer answer(ScriptCall call);
    }

    private PocketScript() {}

    /**
     * Returns a function that answers calls, on a store that begins empty.
     *
     * @param seed a whole number of 48 bits. It deals the cards, so outside tests it must be unpredictable.
     */
    @JSExport
    public static Answerer open(Now now, double seed) {
        Pocket pocket = new Pocket(
                new MemoryStore(), new SuppliedClock(() -> (long) now.millis()), new SeededRandom((long) seed));
        return call -> ScriptAnswer.of(pocket.answer(call.toBrowser(), call.toCall()));
    }
}
