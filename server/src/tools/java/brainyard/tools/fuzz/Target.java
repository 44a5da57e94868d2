package brainyard.tools.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.json.Json;
import brainyard.order.OrderReader;
import brainyard.player.ExportReader;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.shelf.PuzzleLink;
import brainyard.support.Puzzles;
import brainyard.support.SampleExport;
import brainyard.web.Site;
import brainyard.web.game.Catalogue;
import brainyard.web.http.Body;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A reader, and valid input for the fuzzer to start from. */
enum Target {
    ORDER {
        @Override
        void read(byte[] input) {
            // Answering the doubts, either way, takes the reading past them.
            OrderReader.read(
                    new String(input, UTF_8),
                    doubt -> doubt.sentence().toString().length() % 2 == 0);
        }

        @Override
        List<byte[]> seeds() {
            return utf8(Stream.of(
                    "4C 2H 7D 10S",
                    "My stack\n1. four of clubs\n2. two of hearts\n3. Q♦ (a note)\n4. ace of spades",
                    "position,rank,suit\n1,4,clubs\n2,2,hearts\n3,K,diamonds\n4,10,spades",
                    "{\"cards\": [{\"rank\": 13, \"suit\": \"♠\", \"slot\": 2}, [1, \"AS\"], {\"3\": \"2H\"}]}",
                    "A-4H, 4-AS\nKD on top",
                    "# suits first\nC4;H2;D7;ST\t🂡"));
        }
    },
    PUZZLE {
        @Override
        void read(byte[] input) {
            Json.readFile(input, Puzzle.class);
        }

        @Override
        List<byte[]> seeds() {
            return utf8(puzzles().map(Json::write));
        }
    },
    /** Input that is not ASCII is taken as the bytes that a link encodes, so that it gets past Base64. */
    LINK {
        @Override
        void read(byte[] input) {
            boolean ascii = new String(input, UTF_8).chars().allMatch(c -> c < 128);
            PuzzleLink.read(
                    ascii ? new String(input, UTF_8) : Base64.getUrlEncoder().encodeToString(input));
        }

        @Override
        List<byte[]> seeds() {
            return puzzles()
                    .map(PuzzleLink::write)
                    .flatMap(word -> Stream.of(
                            word.getBytes(UTF_8), Base64.getUrlDecoder().decode(word)))
                    .toList();
        }
    },
    IMPORT {
        @Override
        void read(byte[] input) {
            ExportReader file = new ExportReader(Body.of(input), GAMES.resultTypes(), GAMES.upgrades());
            try {
                file.owner();
                file.read(game -> {}, deck -> {
                    var first = deck.mergedInto(Optional.empty());
                    var unused = deck.mergedInto(Optional.of(first));
                });
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }

        @Override
        List<byte[]> seeds() {
            return utf8(Stream.of(SampleExport.json()));
        }
    };

    private static final Catalogue GAMES = Site.catalogue(new RecentSearches());

    abstract void read(byte[] input);

    abstract List<byte[]> seeds();

    private static Stream<Puzzle> puzzles() {
        return Stream.of(Puzzle.CLASSIC, Puzzles.LANTERN, Puzzles.JEALOUS_COUPLES, Puzzles.sheepAndWolves(3, 2));
    }

    private static List<byte[]> utf8(Stream<String> texts) {
        return texts.map(text -> text.getBytes(UTF_8)).toList();
    }
}
