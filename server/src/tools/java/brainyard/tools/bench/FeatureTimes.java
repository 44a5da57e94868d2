package brainyard.tools.bench;

import brainyard.http.Front;
import brainyard.http.Limits;
import brainyard.support.TestServer;
import java.util.List;

/** How long every feature but the moves of a live table takes over HTTP, on small inputs and on large ones. */
public final class FeatureTimes {
    private static final List<String> SECTIONS = List.of("history", "files", "decks", "puzzles");

    private FeatureTimes() {}

    /** The arguments name the sections to run. With none, all are run. */
    public static void main(String[] args) {
        try (TestServer server = new TestServer(Front.LOOPBACK, Limits.LIFTED)) {
            for (String section : args.length == 0 ? SECTIONS : List.of(args)) {
                switch (section) {
                    case "history" -> HistorySection.print(server);
                    case "files" -> FileSection.print(server);
                    case "decks" -> DeckSection.print(server);
                    case "puzzles" -> PuzzleSection.print(server);
                    default -> throw new IllegalArgumentException("The sections are " + SECTIONS + ".");
                }
            }
        }
    }
}
