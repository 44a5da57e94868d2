package brainyard.river.puzzles;

import brainyard.river.Puzzle;
import brainyard.river.Source;
import java.util.List;
import java.util.Optional;

/** The fixed puzzles, in the order in which they are meant to be played. */
public record Campaign(List<Chapter> chapters) {
    public Campaign {
        chapters = List.copyOf(chapters);
    }

    /**
     * Puzzles that teach one idea, easiest first.
     *
     * @param idea one sentence that a child can follow
     */
    public record Chapter(String id, String title, String idea, List<Entry> puzzles) {
        public Chapter {
            puzzles = List.copyOf(puzzles);
        }
    }

    /**
     * One puzzle of a chapter.
     *
     * @param id unique in the campaign, and safe in a URL
     * @param origin the credit for a famous puzzle
     */
    public record Entry(String id, int par, Puzzle puzzle, Optional<String> origin) {
        public Source source() {
            return new Source(Source.Kind.CAMPAIGN, id);
        }
    }
}
