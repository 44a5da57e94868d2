package brainyard.support;

import static java.util.stream.Collectors.toMap;

import brainyard.deck.Ask;
import brainyard.deck.Deck;
import brainyard.deck.Order;
import brainyard.deck.Recall;
import brainyard.json.Json;
import brainyard.player.ExportedDeck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes files of a player called Ana that are too large to build in memory. */
public final class LargeExport {
    private static final String CARDS = Order.shuffled(new Random(1)).toString();

    private LargeExport() {}

    /** Each is a whole game of three piles with 39 right, which takes 1.07 kB. */
    public static Path ofGames(int games, Path file) {
        String game = Json.write(new Lives()
                .play(Lives.settings(3, 13), false, Lives::truth)
                .history()
                .games()
                .get(0));
        return write(
                file,
                IntStream.range(0, games).mapToObj(index -> game.replace("G0000000", "G%07d".formatted(index))),
                Stream.of());
    }

    /** Each has 52 cards with notes of the greatest length. */
    public static Path ofDecks(int decks, int answersEach, Path file) {
        Map<Integer, String> notes = IntStream.rangeClosed(1, 52)
                .boxed()
                .collect(toMap(position -> position, position -> "n".repeat(Deck.LONGEST_NOTE)));
        List<Recall> answers =
                IntStream.range(0, answersEach).mapToObj(LargeExport::answer).toList();
        return write(
                file,
                Stream.of(),
                IntStream.range(0, decks)
                        .mapToObj(index -> Json.write(new ExportedDeck(
                                "deck" + index, "Deck " + index, Order.parse(CARDS), notes, answers))));
    }

    private static Recall answer(int index) {
        Instant at = Instant.parse("2020-01-01T00:00:00.123Z").plusSeconds(900L * index);
        return new Recall(
                at, LocalDate.ofInstant(at, ZoneOffset.UTC), Ask.POSITION, index % 52 + 1, Optional.of("10"), 1234);
    }

    public static Path write(Path file, Stream<String> games, Stream<String> decks) {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(
                    "{\"format\":\"brainyard-player\",\"version\":1,\"player\":{\"id\":\"large\",\"name\":\"Ana\"},\"games\":[");
            writeEach(games.iterator(), out);
            out.write("],\"decks\":[");
            writeEach(decks.iterator(), out);
            out.write("]}");
            return file;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void writeEach(Iterator<String> items, Writer out) throws IOException {
        while (items.hasNext()) {
            out.write(items.next());
            out.write(items.hasNext() ? "," : "");
        }
    }
}
