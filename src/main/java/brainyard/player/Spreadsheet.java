package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import brainyard.deck.Order;
import brainyard.deck.Recall;
import brainyard.game.Words;
import brainyard.guess.GuessResult;
import brainyard.guess.Place;
import brainyard.guess.Settings;
import brainyard.guess.Try;
import brainyard.progress.PlayedGame;
import brainyard.river.RiverResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A history as CSV: one row for each try, attempt or answer in a drill. */
final class Spreadsheet implements ExportWriter {
    private enum Column {
        PLAYER,
        GAME,
        TABLE,
        PLAYED,
        RESULT,
        POINTS,
        PILES,
        POSITIONS,
        CUT,
        STUDY_CLOCK_SECONDS,
        RANK_ONLY,
        STUDY_SECONDS,
        PILE,
        POSITION,
        CARD,
        GUESS,
        ANSWER_SECONDS,
        PUZZLE,
        PAR,
        LIMIT,
        MOVES,
        HELPED,
        DECK,
        ASKED
    }

    /** A row being filled in. A cell keeps its value from one line to the next, so what lines share is worked out once. */
    private static final class Row {
        private final Map<Column, String> cells = new EnumMap<>(Column.class);

        Row() {
            for (Column column : Column.values()) {
                cells.put(column, "");
            }
        }

        /** The value is written as it is, so anything that a player typed must be quoted already. */
        Row with(Column column, Object value) {
            cells.put(column, value.toString());
            return this;
        }

        String line() {
            return String.join(",", cells.values()) + CSVFormat.EXCEL.getRecordSeparator();
        }
    }

    /** Without it, Excel reads UTF-8 as some other encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The form that spreadsheets take for a date and time. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    /** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
    private static final Pattern MISTAKABLE = Pattern.compile(
            "\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\W*\\d.*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final OutputStream file;
    private final String player;
    private final ZoneId zone;
    private @Nullable Order cards;
    private Row deckRow = new Row();

    Spreadsheet(OutputStream file, String player, ZoneId zone) {
        this.file = file;
        this.player = text(player);
        this.zone = zone;
    }

    @Override
    public void begin(Export.Owner owner) throws IOException {
        write(header());
    }

    @Override
    public void game(PlayedGame<?> game) throws IOException {
        write(lines(game));
    }

    @Override
    public void endGames() {}

    @Override
    public void beginDeck(ExportedDeck deck) {
        cards = deck.cards();
        deckRow = row("deck").with(Column.DECK, text(deck.name()));
    }

    @Override
    public void answer(Recall answer) throws IOException {
        write(line(deckRow, requireNonNull(cards), answer));
    }

    @Override
    public void endDeck() {}

    @Override
    public void end() {}

    private void write(String lines) throws IOException {
        file.write(lines.getBytes(UTF_8));
    }

    static boolean isOne(InputStream file) throws IOException {
        byte[] header = header().getBytes(UTF_8);
        return Arrays.equals(file.readNBytes(header.length), header);
    }

    private static String header() {
        Row row = new Row();
        for (Column column : Column.values()) {
            row.with(column, Words.slug(column).replace('-', ' '));
        }
        return BYTE_ORDER_MARK + row.line();
    }

    private Row row(String game) {
        return new Row().with(Column.PLAYER, player).with(Column.GAME, game);
    }

    private String lines(PlayedGame<?> game) {
        Row row = row(game.game())
                .with(Column.TABLE, text(game.code()))
                .with(Column.PLAYED, TIME.format(game.playedAt().atZone(zone)));
        return game.result() instanceof GuessResult guess ? lines(row, guess) : line(row, (RiverResult) game.result());
    }

    private static String lines(Row row, GuessResult game) {
        Settings settings = game.difficulty().settings();
        row.with(Column.PILES, settings.piles())
                .with(Column.POSITIONS, settings.positions())
                .with(Column.CUT, Words.slug(settings.cut()))
                .with(Column.RANK_ONLY, game.difficulty().rankOnly())
                .with(Column.STUDY_SECONDS, game.studyMillis() / 1000.0);
        settings.studySeconds().ifPresent(seconds -> row.with(Column.STUDY_CLOCK_SECONDS, seconds));
        return game.tries().stream().map(made -> line(row, made)).collect(joining());
    }

    private static String line(Row row, Try made) {
        return row.with(Column.RESULT, made.right() ? "right" : "wrong")
                .with(Column.POINTS, made.points())
                .with(Column.PILE, Place.letter(made.pile()))
                .with(Column.POSITION, made.position())
                .with(Column.CARD, made.card())
                .with(Column.GUESS, made.guess())
                .with(Column.ANSWER_SECONDS, made.millis() / 1000.0)
                .line();
    }

    private static String line(Row row, RiverResult attempt) {
        return row.with(Column.RESULT, attempt.solved() ? "solved" : "lost")
                .with(
                        Column.PUZZLE,
                        attempt.puzzle().title().map(Spreadsheet::text).orElse(""))
                .with(Column.PAR, attempt.par())
                .with(Column.LIMIT, attempt.limit())
                .with(Column.MOVES, attempt.moves())
                .with(Column.HELPED, attempt.helped())
                .line();
    }

    private String line(Row row, Order order, Recall recall) {
        return row.with(Column.PLAYED, TIME.format(recall.at().atZone(zone)))
                .with(Column.RESULT, recall.right(order) ? "right" : "wrong")
                .with(Column.ASKED, Words.slug(recall.ask()))
                .with(Column.POSITION, recall.position())
                .with(Column.CARD, order.at(recall.position()))
                .with(Column.GUESS, quoted(recall.answer().orElse("")))
                .with(Column.ANSWER_SECONDS, recall.millis() / 1000.0)
                .line();
    }

    private static String text(String typed) {
        return quoted(MISTAKABLE.matcher(typed).matches() ? "'" + typed : typed);
    }

    /** Only if it needs to be. */
    private static String quoted(String value) {
        return value.isEmpty() ? "" : CSVFormat.EXCEL.format(value);
    }
}
