package brainyard.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What reflection would tell of a type that is {@link InJson}. The build writes each one, beside its type. */
public sealed interface Shape {
    /** A type as it is declared, such as {@code List<Card>}. A primitive is boxed, and a variable is {@code Object}. */
    record Type(Class<?> raw, List<Type> arguments) {
        public static Type of(Class<?> raw, Type... arguments) {
            return new Type(raw, List.of(arguments));
        }
    }

    record Component(String name, Type type) {}

    non-sealed interface OfRecord extends Shape {
        /** What tells it from the other variants, if it is one of a sealed interface's. */
        Optional<String> variant();

        List<Component> components();

        @Nullable
        Object get(Object record, int component);

        Object create(Object[] components);
    }

    non-sealed interface OfSealed extends Shape {
        /** Records, in the order in which they are declared. */
        List<Class<?>> variants();
    }

    non-sealed interface OfNotation extends Shape {
        Object parse(String text);
    }
}
