package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scripts and styles hold no words of their own. The screen tests see only those that happen to be showing. */
class ClientTextTest {
    private static final Path CLIENT = Path.of("core/src/main/client");

    /** Comments, and errors that are thrown at programmers, are matched only so that they can be passed over. */
    private static final Pattern STRING =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|new Error\\(.*|\"(?:\\\\.|[^\"\\\\\\n])*\"|`[^`]*`");

    private static final Pattern PROSE = Pattern.compile("^[A-Z][a-z]|^[a-z]+ [a-z]+\\b|[a-z][.!?…]$");
    private static final Set<String> NOT_PROSE = Set.of("Content-Type", "Enter", "tip toast");

    /** A string with a letter, given straight to something that shows or says it. */
    private static final Pattern SHOWN =
            Pattern.compile("(?:(?:textContent|innerText|innerHTML|placeholder|title|alt|ariaLabel) ?[=:] "
                    + "|\\b(?:announce|remark|alert|confirm|setCustomValidity|append|replaceChildren)\\("
                    + "|setAttribute\\(\"(?:aria-label|title|alt|placeholder)\", |\\bcreate\\(\"\\w+\", \"[^\"]*\", )"
                    + "(?:[^;\"`\\n]*(?:\\?\\?|\\|\\||[?:+]) )?[\"`](?:\\$\\{[^}]*}|[^\"`$a-zA-Z])*[a-zA-Z].*");

    private static final Pattern CSS_CONTENT =
            Pattern.compile("(?<![\\w-])content:[^;\"]*(?:\"[^\"a-zA-Z]*\"[^;\"]*)*\"[^\";]*[a-zA-Z].*");

    @Test
    void noStringInAScriptReadsAsEnglish() throws IOException {
        assertThat(found(STRING, ".ts"))
                .filteredOn(text -> text.startsWith("\"") || text.startsWith("`"))
                .map(text -> text.substring(1, text.length() - 1)
                        .replaceAll("\\$\\{[^}]*}", "0")
                        .strip())
                .filteredOn(PROSE.asPredicate())
                .isSubsetOf(NOT_PROSE);
    }

    @Test
    void noScriptShowsAStringOfItsOwn() throws IOException {
        assertThat(found(SHOWN, ".ts")).isEmpty();
    }

    @Test
    void noStyleAddsAWord() throws IOException {
        assertThat(found(CSS_CONTENT, ".css")).isEmpty();
    }

    private static List<String> found(Pattern pattern, String extension) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(CLIENT)) {
            for (Path file :
                    files.filter(file -> file.toString().endsWith(extension)).toList()) {
                pattern.matcher(Files.readString(file))
                        .results()
                        .map(MatchResult::group)
                        .forEach(found::add);
            }
        }
        return found;
    }
}
