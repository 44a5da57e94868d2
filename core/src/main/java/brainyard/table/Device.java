package brainyard.table;

/**
 * A browser or a bot, known by the hash of the secret that it holds.
 *
 * @param allowance that of the address which it is asking from
 */
public record Device(String id, Allowance allowance) {
    /** Someone who has shown no secret, and so holds no seat. */
    public static final Device UNKNOWN = new Device("", Allowance.ENDLESS);

    public static Device holding(String secret, Allowance allowance) {
        return new Device(Secrets.hash(secret), allowance);
    }
}
