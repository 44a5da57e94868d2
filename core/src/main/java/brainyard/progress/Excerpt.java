package brainyard.progress;

import java.util.List;

/**
 * One page of a history that may be far longer.
 *
 * @param page from 1, which has the latest games
 */
public record Excerpt(History history, int page, int pages) {
    public List<PlayedGame<?>> latestFirst() {
        return history.latestFirst(history.games().size());
    }
}
