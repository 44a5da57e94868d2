package brainyard.river.shelf;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.json.Json;
import brainyard.river.Figure;
import brainyard.river.Puzzle;
import brainyard.river.Title;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Edits;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.river.puzzles.Titles;
import brainyard.support.Puzzles;
import brainyard.text.Language;
import brainyard.text.MessageFiles;
import brainyard.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInPuzzlesTest {
    private static final List<Puzzle> CAMPAIGN =
            Shelf.entries().stream().map(Campaign.Entry::puzzle).toList();

    private static final List<Puzzle> GENERATED = Stream.of(Grade.values())
            .flatMap(grade -> IntStream.range(0, 40).mapToObj(seed -> Generator.generate(grade, new Random(seed))))
            .toList();

    /** As a client would send back what the API told it. */
    private static Puzzle inWords(Puzzle puzzle) {
        return Json.read(Json.tell(puzzle, Language.ENGLISH), Puzzle.class);
    }

    @Test
    void everyBuiltInPuzzleIsKnownInWordsAndByEitherKindOfLink() {
        assertThat(Stream.concat(CAMPAIGN.stream(), GENERATED.stream())).allSatisfy(puzzle -> {
            assertThat(inWords(puzzle)).isNotEqualTo(puzzle);
            assertThat(BuiltInPuzzles.recognise(inWords(puzzle))).isEqualTo(puzzle);
            assertThat(PuzzleLink.read(PuzzleLink.write(inWords(puzzle)))).isEqualTo(puzzle);
            assertThat(PuzzleLink.read(PuzzleLink.write(puzzle))).isEqualTo(puzzle);
        });
    }

    @Test
    void theFirstWordingIsKnownWhateverTheCatalogueSays() {
        assertThat(BuiltInPuzzles.firstWording(Puzzle.CLASSIC.title().orElseThrow()))
                .hasValue("The farmer's errand");
        assertThat(BuiltInPuzzles.firstWording(Title.about("who-invited", Figure.CORN, true)))
                .hasValue("Who invited the corn sacks?");
        assertThat(BuiltInPuzzles.firstWording(Title.about("never-trust", Figure.CHILD_B, false)))
                .hasValue("Never trust the boy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"The farmer's errand", "Mind the goose", "Never trust the fox"})
    void anAuthorsOwnPuzzleKeepsItsTitleAndNamesAsText(String title) {
        Puzzle own = Puzzles.read("""
  {"title": "%s", "boat": {"seats": 3},
   "cast": [{"id": "child", "name": "girl", "rows": true}, {"id": "fox"}, {"id": "goose"}],
   "rules": [{"type": "harms", "who": ["fox"], "whom": ["goose"], "unless": ["child"]}]}""".formatted(title));
        assertThat(BuiltInPuzzles.recognise(own)).isEqualTo(own);
    }

    @Test
    void aBuiltInPuzzleThatAnAuthorHasRetitledIsTheirOwn() {
        assertThat(List.of(CAMPAIGN.get(1), Puzzle.CLASSIC, GENERATED.get(0))).allSatisfy(puzzle -> {
            Puzzle retitled = Edits.titled(inWords(puzzle), Title.own("Stick together"));
            assertThat(BuiltInPuzzles.recognise(retitled)).isEqualTo(retitled);
        });
    }

    @Test
    void theCatalogueHasTheMessagesThatPuzzlesNameAndNoOthers() throws IOException {
        List<Wording> named = new ArrayList<>();
        Shelf.CAMPAIGN.chapters().forEach(chapter -> named.addAll(List.of(chapter.title(), chapter.idea())));
        Shelf.entries().forEach(entry -> entry.origin().ifPresent(named::add));
        CAMPAIGN.forEach(puzzle -> named.add(puzzle.heading()));
        GENERATED.forEach(puzzle -> named.addAll(Titles.fitting(puzzle)));
        assertThat(requireNonNull(MessageFiles.catalogue().get("en")).keySet())
                .filteredOn(key -> key.matches("(campaign|title\\.fixed|title\\.about)\\..*"))
                .hasSameElementsAs(
                        named.stream().map(words -> words.message().key()).collect(toSet()));
    }
}
