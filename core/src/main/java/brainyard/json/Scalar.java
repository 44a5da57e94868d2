package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;

/** The JDK's types that are one string, number or truth value. */
enum Scalar implements Mapping {
    TEXT,
    INT,
    LONG,
    DOUBLE,
    BOOLEAN,
    INSTANT,
    DATE;

    @Override
    public Object read(Parser json) {
        try {
            return switch (this) {
                case TEXT -> text(json);
                case INT -> Integer.valueOf(wholeNumber(json));
                case LONG -> Long.valueOf(wholeNumber(json));
                case DOUBLE ->
                    Double.valueOf(json.token() == Parser.Token.FRACTION ? json.number() : wholeNumber(json));
                case BOOLEAN -> truth(json);
                case INSTANT -> Instant.parse(text(json));
                case DATE -> LocalDate.parse(text(json));
            };
        } catch (NumberFormatException outOfRange) {
            throw Misfit.ofValue(ErrorText::numberTooLarge);
        } catch (DateTimeException notATime) {
            throw mismatch();
        }
    }

    private String text(Parser json) {
        require(Parser.Token.TEXT, json);
        return json.text();
    }

    private String wholeNumber(Parser json) {
        require(Parser.Token.WHOLE_NUMBER, json);
        return json.number();
    }

    private boolean truth(Parser json) {
        if (json.token() == Parser.Token.TRUE) {
            return true;
        }
        require(Parser.Token.FALSE, json);
        return false;
    }

    @Override
    public void write(Object value, Output json) {
        boolean quoted = switch (this) {
            case TEXT, INSTANT, DATE -> true;
            case INT, LONG, BOOLEAN -> false;
            case DOUBLE -> !Double.isFinite((Double) value);
        };
        if (quoted) {
            json.string(value.toString());
        } else {
            json.literal(value);
        }
    }

    @Override
    public Message expected(Object field) {
        return switch (this) {
            case TEXT -> ErrorText.expectedText(field);
            case INT, LONG -> ErrorText.notANumber(field);
            case DOUBLE -> ErrorText.expectedNumber(field);
            case BOOLEAN -> ErrorText.expectedTrueOrFalse(field);
            case INSTANT -> ErrorText.expectedTime(field);
            case DATE -> ErrorText.expectedDate(field);
        };
    }
}
