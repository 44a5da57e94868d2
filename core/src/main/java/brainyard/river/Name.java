package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.Caption;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.FigureText;
import brainyard.text.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a member is called: an author's own text, or else a figure's noun and perhaps a number, as in "girl 2". */
public record Name(Optional<String> text, Optional<Figure> figure, Optional<Integer> number) implements Caption {
    private static final Pattern NUMBERED = Pattern.compile("([a-z]+)(?: ([1-9]\\d{0,2}))?");
    private static final int HIGHEST_NUMBER = 999;

    public Name {
        Refusal.require(
                text.isPresent() != figure.isPresent() && (number.isEmpty() || figure.isPresent()),
                ErrorText.unknownMemberName());
        number.ifPresent(given -> Refusal.requireRange(FieldText.memberNumber(), given, 1, HIGHEST_NUMBER));
    }

    public static Name own(String text) {
        return new Name(Optional.of(text), Optional.empty(), Optional.empty());
    }

    public static Name of(Figure figure, Optional<Integer> number) {
        return new Name(Optional.empty(), Optional.of(figure), number);
    }

    /** That of a member who is given none. An id such as "wolf2" stands for a figure, and any other for itself. */
    static Name fromId(String id) {
        String spaced = id.replaceAll("(?<=\\p{L})([-_](?=.)|(?=\\d))", " ");
        Matcher parts = NUMBERED.matcher(spaced);
        Optional<Figure> figure = parts.matches()
                ? Figure.named(parts.group(1)).filter(named -> named.word().equals(parts.group(1)))
                : Optional.empty();
        return figure.map(named -> of(named, Optional.ofNullable(parts.group(2)).map(Integer::valueOf)))
                .orElseGet(() -> own(spaced));
    }

    /** The same in every language, and so for comparing, not for showing. */
    public String spelling() {
        return text.orElseGet(() ->
                figure.orElseThrow().word() + number.map(given -> " " + given).orElse(""));
    }

    /** "fox", "wolf 2", "Dolly". */
    @Override
    public Message message() {
        if (text.isPresent()) {
            return Message.verbatim(text.get());
        }
        Message noun = figure.orElseThrow().noun();
        return number.map(given -> FigureText.numbered(noun, given)).orElse(noun);
    }

    /** "the fox", "wolf 2", "Dolly". */
    Message inSentence() {
        if (text.isEmpty()) {
            return number.isPresent() ? message() : figure.orElseThrow().the();
        }
        String own = text.get();
        boolean proper =
                Character.isUpperCase(own.codePointAt(0)) || Character.isDigit(own.codePointBefore(own.length()));
        return proper ? message() : FigureText.theOwn(own);
    }
}
