package brainyard.order;

import static java.util.stream.Collectors.joining;

import brainyard.order.Token.Kind;
import brainyard.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells from the names of a record's fields which hold its card and its position, and which are asides. */
record Records(Tokeniser tokeniser) {
    private static final int LONGEST_NAME = 40;
    private static final Map<String, String> NUMBERED_RANKS =
            Map.of("1", "A", "11", "J", "12", "Q", "13", "K", "14", "A");

    /** What a heading or a key says of its field. */
    enum Column {
        UNNAMED(""),
        CARD("card|code"),
        RANK("rank|face"),
        VALUE("value"),
        SUIT("suite?"),
        POSITION("pos|.*posi.*|place|order"),
        INDEX("index|#|n[or°º]?|number"),
        NOTE("note.?|notiz|comments?|description|(.*_)?id"),
        OTHER(".*");

        private final Pattern names;

        Column(String names) {
            this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
        }
    }

    record Field(String name, Column column, String text) {
        static Field of(String heading, String text) {
            String name = heading.substring(0, Math.min(heading.length(), LONGEST_NAME))
                    .replaceAll("[\\s*:.]", "");
            Column column = Stream.of(Column.values())
                    .filter(each -> each.names.matcher(name).matches())
                    .findFirst()
                    .orElse(Column.OTHER);
            return new Field(name, column, text);
        }

        Field asNote() {
            return new Field(name, Column.NOTE, text);
        }
    }

    /** Whether a heading or a key is itself a card or a position. */
    boolean isData(String name) {
        return tokeniser.is(name, Kind.CARDS) || tokeniser.is(name, Kind.NUMBER);
    }

    /** One line for the fields that hold the order, and one for each aside. */
    List<Line> linesOf(Message place, List<Field> fields, String separator) {
        List<Field> rest = new ArrayList<>(fields);
        Optional<String> card = takeCard(rest);
        String text = card.isEmpty()
                ? takeAllButAsides(rest, separator)
                : take(rest, Column.POSITION, Column.INDEX).orElse("") + ". " + card.get();
        Line line = new Line(place, "", tokeniser.tokensOf(text));
        List<Line> lines = new ArrayList<>();
        lines.add(card.isPresent() && line.cards().isEmpty() ? line.map(Token::inOrder) : line);
        if (line.cards().isEmpty() && lacksItsCard(fields)) {
            lines.add(new Line(place, "", tokeniser.tokensOf(Slips.NO_CARD)));
        }
        rest.removeIf(field -> field.column == Column.VALUE && card.isPresent());
        rest.forEach(field -> lines.add(new Line(place, "column " + field.name, tokeniser.tokensOf(field.text))));
        return lines;
    }

    /** Empty unless the names point to one card, whole or as a rank and a suit. */
    private Optional<String> takeCard(List<Field> fields) {
        List<Field> cards = all(fields, Column.CARD);
        int suits = all(fields, Column.SUIT).size();
        if (suits > 1 || cards.stream().map(Field::name).distinct().count() < cards.size()) {
            return Optional.empty();
        }
        if (suits == 0) {
            return take(fields, Column.CARD);
        }
        // A value may be the card's points, or count from 0, so whatever spells the card or its rank comes first.
        List<Field> spellings = Stream.concat(cards.stream(), fields.stream().filter(Records::isName))
                .toList();
        Optional<String> whole = take(fields, spellings.stream().filter(field -> tokeniser.is(field.text, Kind.CARDS)));
        return whole.or(() -> take(fields, Column.RANK)
                .or(() -> take(
                        fields,
                        spellings.stream()
                                .filter(field ->
                                        Vocabulary.isRank(field.text.strip().toLowerCase(Locale.ROOT)))))
                .or(() -> take(fields, Column.VALUE, Column.CARD))
                .map(rank -> NUMBERED_RANKS.getOrDefault(rank, rank) + " "
                        + take(fields, Column.SUIT).orElseThrow()));
    }

    private static boolean isName(Field field) {
        return field.name.matches("(?i)name|label");
    }

    /** With no numbers to show the gap, the cards after it would close up. */
    private static boolean lacksItsCard(List<Field> fields) {
        List<Field> cards = fields.stream()
                .filter(field -> field.column == Column.CARD || field.column == Column.SUIT)
                .toList();
        return !cards.isEmpty()
                && cards.stream().allMatch(field -> field.text.isBlank())
                && fields.stream().anyMatch(field -> !field.text.isBlank())
                && fields.stream().noneMatch(field -> field.column == Column.POSITION || field.column == Column.INDEX);
    }

    /** Leaves the notes, and the numbers whose names are not understood, unless they may be the ranks of suits. */
    private String takeAllButAsides(List<Field> fields, String separator) {
        boolean halves = all(fields, Column.OTHER).stream().anyMatch(field -> tokeniser.is(field.text, Kind.SLIP));
        Predicate<Field> inOrder = field -> field.column != Column.NOTE
                && (field.column != Column.OTHER || halves || !field.text.matches("[\\d .,:%-]+"));
        String text = fields.stream().filter(inOrder).map(Field::text).collect(joining(separator));
        fields.removeIf(inOrder);
        return text;
    }

    /** The first that is filled in, of the first of these columns that has one. */
    private static Optional<String> take(List<Field> fields, Column... columns) {
        return take(fields, Stream.of(columns).flatMap(column -> all(fields, column).stream()));
    }

    private static Optional<String> take(List<Field> fields, Stream<Field> candidates) {
        Optional<Field> first = candidates.findFirst();
        first.ifPresent(fields::remove);
        return first.map(field -> field.text.strip().replaceFirst("[.,]0$", ""));
    }

    private static List<Field> all(List<Field> fields, Column column) {
        return fields.stream()
                .filter(field -> field.column == column && !field.text.isBlank())
                .toList();
    }
}
