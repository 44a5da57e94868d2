package brainyard.river.puzzles;

import brainyard.game.InJson;
import brainyard.river.Puzzle;
import brainyard.river.Source;
import brainyard.text.Caption;
import brainyard.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fixed puzzles, in the order in which they are meant to be played. */
@InJson
public record Campaign(List<Chapter> chapters) {
    public Campaign {
        chapters = List.copyOf(chapters);
    }

    /** Puzzles that teach one idea, easiest first. The id leads to its messages. */
    public record Chapter(String id, List<Entry> puzzles) {
        public Chapter {
            puzzles = List.copyOf(puzzles);
        }

        public Message title() {
            return new Message("campaign." + id + ".title", Map.of());
        }

        /** One sentence that a child can follow. */
        public Message idea() {
            return new Message("campaign." + id + ".idea", Map.of());
        }
    }

    /**
     * One puzzle of a chapter.
     *
     * @param id unique in the campaign, and safe in a URL
     * @param origin the credit for a famous puzzle
     */
    public record Entry(String id, int par, Puzzle puzzle, Optional<Credit> origin) {
        public Source source() {
            return new Source(Source.Kind.CAMPAIGN, id);
        }
    }

    /** Where a famous puzzle comes from: the key of a sentence, or text that no language changes. */
    public record Credit(Optional<String> text, Optional<String> key) implements Caption {
        public static Credit of(String key) {
            return new Credit(Optional.empty(), Optional.of(key));
        }

        @Override
        public Message message() {
            return text.map(Message::verbatim)
                    .orElseGet(() -> new Message("campaign.credit." + key.orElseThrow(), Map.of()));
        }
    }
}
