package brainyard.json;

import brainyard.game.Notation;
import brainyard.game.Refusal;
import brainyard.text.Words;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Retells Jackson's complaints, which speak of Java, as sentences about the JSON. */
final class Faults {
    private Faults() {}

    /** @param root the field that was being read, or empty for a whole request */
    static Refusal explain(IOException fault, String root) {
        if (fault.getCause() instanceof Error ofTheServer) {
            throw ofTheServer;
        }
        if (tooDeep(fault) || tooDeep(fault.getCause())) {
            return Refusal.malformed("JSON can be nested at most %d levels deep.".formatted(Json.DEEPEST_NESTING));
        }
        if (!(fault instanceof JsonMappingException mapping)) {
            return notJson(fault);
        }
        String path = path(mapping, root);
        String field = path.isEmpty() ? "What was given" : path;
        if (mapping.getCause() instanceof Refusal refusal) {
            return Refusal.malformed(path.isEmpty() ? refusal.getMessage() : path + ": " + refusal.getMessage());
        }
        if (mapping.getCause() instanceof InputCoercionException) {
            return Refusal.malformed(field + " is too large a number.");
        }
        if (mapping instanceof UnrecognizedPropertyException) {
            return Refusal.malformed(field + " is not a known field.");
        }
        if (mapping instanceof InvalidNullException) {
            return Refusal.malformed(field + " is missing or null.");
        }
        if (mapping instanceof InvalidTypeIdException untyped) {
            return Refusal.malformed(
                    field + " must be " + expected(untyped.getBaseType().getRawClass()) + ".");
        }
        if (mapping instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return Refusal.malformed(field + " must be " + expected(mismatch.getTargetType()) + ".");
        }
        return notJson(fault);
    }

    /** Jackson has one exception for all of its limits, and only the wording tells them apart. */
    private static boolean tooDeep(@Nullable Throwable fault) {
        return fault instanceof StreamConstraintsException limit
                && limit.getOriginalMessage().contains("nesting depth");
    }

    private static Refusal notJson(IOException fault) {
        JsonLocation at = fault instanceof JsonProcessingException located ? located.getLocation() : null;
        String where = at == null || at.getLineNr() < 1
                ? ""
                : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
        boolean cutOff = fault instanceof JsonEOFException || fault.getCause() instanceof JsonEOFException;
        return Refusal.malformed("That is not valid JSON" + where + "." + (cutOff ? " Its end is missing." : ""));
    }

    private static String path(JsonMappingException fault, String root) {
        StringBuilder path = new StringBuilder(root);
        for (JsonMappingException.Reference step : fault.getPath()) {
            if (step.getFieldName() != null) {
                path.append(path.isEmpty() ? "" : ".").append(step.getFieldName());
            } else if (step.getIndex() >= 0) {
                path.append('[').append(step.getIndex()).append(']');
            }
        }
        return path.toString();
    }

    private static String expected(Class<?> type) {
        if (type == int.class || type == Integer.class || type == long.class || type == Long.class) {
            return "a whole number";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type == String.class || Notation.class.isAssignableFrom(type)) {
            return "text";
        }
        if (type == Instant.class) {
            return "a time such as 2027-03-14T09:30:00Z";
        }
        if (type == LocalDate.class) {
            return "a date such as 2027-03-14";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        if (type.isEnum()) {
            return oneOf(Arrays.stream(type.getEnumConstants()).map(constant -> Words.slug((Enum<?>) constant)));
        }
        if (type.isSealed()) {
            return "an object whose type is "
                    + oneOf(Arrays.stream(type.getPermittedSubclasses()).map(Conventions::typeName));
        }
        return "one JSON object";
    }

    private static String oneOf(Stream<String> choices) {
        return Words.list(choices.map(choice -> '"' + choice + '"').toList(), "or");
    }
}
