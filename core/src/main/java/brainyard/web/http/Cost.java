package brainyard.web.http;

/** What a route does that has a limit of its own on a server. */
public enum Cost {
    /** It makes a table, a seat, a player or a deck. */
    CREATION,
    /** It tells whether a table has a given code. */
    LOOKUP,
    /** It may run the solver or the generator. */
    SEARCH,
    /** It stays open. */
    STREAM,
    /** It sends a reply of any length, a piece at a time. */
    DOWNLOAD,
    /** It takes a large file. */
    IMPORT
}
