package brainyard.river.shelf;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Name;
import brainyard.river.Puzzle;
import brainyard.river.Title;
import brainyard.river.puzzles.Analysis;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Edits;
import brainyard.river.puzzles.Grade;
import brainyard.river.puzzles.Role;
import brainyard.river.puzzles.Titles;
import brainyard.text.Language;
import brainyard.text.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Knows the classic, the campaign and generated puzzles when they come with their title and names as English text: from
 * a client that got them through the API, or from a link, file or database of release 0.1.
 */
public final class BuiltInPuzzles {
    /** How release 0.1 worded each title. The file never changes, however the catalogue is reworded. */
    private static final JsonObject FIRST_WORDING =
            JsonParser.parseString(Resources.text("/first-titles.json")).getAsJsonObject();

    private static final Map<Puzzle, Title> FIXED_TITLES = Shelf.entries().stream()
            .map(Campaign.Entry::puzzle)
            .collect(toMap(Puzzle::untitled, puzzle -> puzzle.title().orElseThrow()));

    private static final int LARGEST_GENERATED_CAST = 8;

    private BuiltInPuzzles() {}

    /** The puzzle with keys in place of that text. An author's own puzzle is left as it is, whatever it is called. */
    public static Puzzle recognise(Puzzle given) {
        return given.title()
                .flatMap(Title::text)
                .flatMap(text -> builtIn(given, text))
                .orElse(given);
    }

    private static Optional<Puzzle> builtIn(Puzzle given, String text) {
        Puzzle puzzle = Edits.withEach(given.untitled(), BuiltInPuzzles::withBuiltInName);
        return Optional.ofNullable(FIXED_TITLES.get(puzzle))
                .filter(title -> reads(title, text))
                .or(() -> generatedTitle(puzzle, text))
                .map(title -> Edits.titled(puzzle, title));
    }

    private static Optional<Title> generatedTitle(Puzzle puzzle, String text) {
        if (!hasGeneratedCast(puzzle)) {
            return Optional.empty();
        }
        return Titles.fitting(puzzle).stream()
                .filter(title -> reads(title, text))
                .findFirst()
                .filter(title -> hasAGrade(puzzle));
    }

    private static Member withBuiltInName(Member member) {
        Optional<String> text = member.name().flatMap(Name::text);
        Optional<Name> name = text.flatMap(written -> Role.memberWithId(member.id())
                .flatMap(Member::name)
                .filter(builtIn -> written.equals(builtIn.spelling()) || written.equals(builtIn.in(Language.ENGLISH))));
        return new Member(
                member.id(), name.or(member::name), member.figure(), member.rows(), member.weight(), member.cost());
    }

    private static boolean hasGeneratedCast(Puzzle puzzle) {
        return puzzle.cast().size() <= LARGEST_GENERATED_CAST
                && puzzle.cast().stream()
                        .allMatch(member -> member.figure().isEmpty()
                                && Role.memberWithId(member.id())
                                        .filter(usual -> usual.name().equals(member.name()))
                                        .isPresent());
    }

    private static boolean hasAGrade(Puzzle puzzle) {
        try {
            Analysis analysis = new Analysis(puzzle);
            return analysis.solvable() && Stream.of(Grade.values()).anyMatch(grade -> grade.admits(analysis));
        } catch (Refusal unsafeAtTheStart) {
            return false;
        }
    }

    private static boolean reads(Title title, String text) {
        return text.equals(title.in(Language.ENGLISH)) || firstWording(title).equals(Optional.of(text));
    }

    static Optional<String> firstWording(Title title) {
        Optional<String> noun = title.figure()
                .map(Figure::word)
                .flatMap(word -> title.several().isPresent() ? first("plurals", word) : Optional.of(word));
        return first("titles", title.key().orElseThrow())
                .map(pattern -> pattern.replace("%s", "the " + noun.orElse("")));
    }

    private static Optional<String> first(String list, String key) {
        return Optional.ofNullable(FIRST_WORDING.getAsJsonObject(list).get(key)).map(JsonElement::getAsString);
    }
}
