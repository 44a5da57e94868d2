package brainyard.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record or a sealed interface that is read or written as JSON. The build gives it a {@link Shape}, and likewise
 * every type of the same module that its components and variants name, so those need no mark. None may be private or local.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface InJson {}
