package brainyard.progress;

/**
 * One page of a history that may be far longer.
 *
 * @param page from 1, which has the latest games
 */
public record Excerpt(History history, int page, int pages) {}
