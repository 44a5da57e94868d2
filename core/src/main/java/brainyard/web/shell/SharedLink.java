package brainyard.web.shell;

/**
 * A link to give to someone.
 *
 * @param worksElsewhere false if it opens only on the computer that runs the server
 */
public record SharedLink(String url, boolean worksElsewhere) {
    public SharedLink plus(String path) {
        return new SharedLink(url + path, worksElsewhere);
    }
}
