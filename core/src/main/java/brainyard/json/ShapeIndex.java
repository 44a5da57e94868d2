package brainyard.json;

import brainyard.game.Shape;
import org.jspecify.annotations.Nullable;

/** The shapes of one module. The build writes it, and it loads no class until that is asked for. */
public interface ShapeIndex {
    @Nullable
    Shape find(String className);
}
