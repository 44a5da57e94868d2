package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brainyard.deck.Recall;
import brainyard.game.Result;
import brainyard.progress.PlayedGame;
import brainyard.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** A player's record as CSV: the rows that each game makes of its results, and one for each answer in a drill. */
final class Spreadsheet implements ExportWriter {
    /** People's formulas rely on where these are, so any others that a game has come after them. */
    private static final String RELEASED_COLUMNS = "player,game,table,played,result,points,piles,positions,cut,"
            + "study clock seconds,rank only,study seconds,pile,position,card,guess,answer seconds,"
            + "puzzle,par,limit,moves,helped,deck,asked";

    /** Without it, Excel reads UTF-8 as some other encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The form that spreadsheets take for a date and time. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    /** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
    private static final Pattern MISTAKABLE = Pattern.compile(
            "\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\W*\\d.*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final class Row implements SheetRows.Row {
        private final String[] cells = new String[places.size()];

        Row(String game) {
            Arrays.fill(cells, "");
            with("player", player).with("game", game);
        }

        @Override
        public Row with(String column, Object value) {
            cells[requireNonNull(places.get(column), column)] = value.toString();
            return this;
        }

        @Override
        public Row withText(String column, String typed) {
            return with(column, text(typed));
        }

        @Override
        public void write() {
            line(String.join(",", cells));
        }
    }

    private final PrintStream file;
    private final Map<String, SheetRows<?>> games;
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final String player;
    private final ZoneId zone;
    private Consumer<Recall> answers = noDeckYet -> {};

    /** The games are listed by their ids. */
    Spreadsheet(OutputStream file, Map<String, SheetRows<?>> games, String player, ZoneId zone) {
        this.file = new PrintStream(file, false, UTF_8);
        this.games = games;
        this.player = text(player);
        this.zone = zone;
        Stream.concat(
                        Stream.of(RELEASED_COLUMNS.split(",")),
                        games.values().stream().flatMap(game -> game.columns().stream()))
                .forEach(column -> places.putIfAbsent(column, places.size()));
    }

    static boolean isOne(InputStream file) throws IOException {
        byte[] header = (BYTE_ORDER_MARK + RELEASED_COLUMNS).getBytes(UTF_8);
        return Arrays.equals(file.readNBytes(header.length), header);
    }

    @Override
    public void begin(Export.Owner owner) {
        line(BYTE_ORDER_MARK + String.join(",", places.keySet()));
    }

    @Override
    public void game(PlayedGame<?> game) {
        Row row = new Row(game.game())
                .withText("table", game.code())
                .with("played", TIME.format(game.playedAt().atZone(zone)));
        write(requireNonNull(games.get(game.game())), game, row);
    }

    private static <R extends Result> void write(SheetRows<R> rows, PlayedGame<?> game, Row row) {
        rows.write(game.as(rows.resultType()).result(), row);
    }

    @Override
    public void endGames() {}

    @Override
    public void beginDeck(ExportedDeck deck) {
        Row row = new Row("deck").withText("deck", deck.name());
        answers = recall -> row.with("played", TIME.format(recall.at().atZone(zone)))
                .with("result", recall.right(deck.cards()) ? "right" : "wrong")
                .with("asked", Words.slug(recall.ask()))
                .with("position", recall.position())
                .with("card", deck.cards().at(recall.position()))
                .with("guess", quoted(recall.answer().orElse("")))
                .with("answer seconds", recall.millis() / 1000.0)
                .write();
    }

    @Override
    public void answer(Recall answer) {
        answers.accept(answer);
    }

    @Override
    public void endDeck() {}

    @Override
    public void end() {}

    private void line(String cells) {
        file.print(cells + CSVFormat.EXCEL.getRecordSeparator());
    }

    private static String text(String typed) {
        return quoted(MISTAKABLE.matcher(typed).matches() ? "'" + typed : typed);
    }

    /** Only if it needs to be. */
    private static String quoted(String value) {
        return value.isEmpty() ? "" : CSVFormat.EXCEL.format(value);
    }
}
