package brainyard.progress;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.household.PlayerName;
import brainyard.text.FieldText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A game in a player's history. */
@InJson
public record PlayedGame<R extends Result>(
        String code, String game, Instant startedAt, Instant playedAt, List<Rival> rivals, R result) {

    /**
     * Someone else at the table.
     *
     * @param tag tells apart rivals of one name, and outlasts a change of name. A file need not have it.
     * @param score empty if theirs does not count
     */
    public record Rival(PlayerName name, Optional<String> tag, Optional<Integer> score) {
        private static final int LONGEST_TAG = 40;

        public Rival {

            tag.ifPresent(given -> Refusal.requireText(FieldText.rivalTag(), given, LONGEST_TAG));
        }

        public String identity() {
            return tag.orElseGet(name::key);
        }
    }

    public <T extends Result> PlayedGame<T> as(Class<T> type) {
        return new PlayedGame<>(code, game, startedAt, playedAt, rivals, type.cast(result));
    }
}
