package brainyard.support;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Spots class names, stack frames and the JDK's stock complaints in text that is meant for a player. */
public final class JavaTalk {
    private static final Pattern SIGNS = Pattern.compile("Exception|[a-z]Error\\b|\\.java\\b|\\bjava\\.[a-z]"
            + "|fasterxml|io\\.vertx|io\\.netty|org\\.(?:sqlite|jdbi)|gg\\.jte|brainyard\\.[a-z]+\\.[A-Z]"
            + "|Optional[\\[.]|For input string|No enum constant|out of bounds for");

    private JavaTalk() {}

    public static Optional<String> in(String text) {
        return SIGNS.matcher(text).results().map(MatchResult::group).findFirst();
    }
}
