package brainyard.table;

/**
 * A browser or a bot, known by an id that only it can claim.
 *
 * @param allowance that of the address which it is asking from
 */
public record Device(String id, Allowance allowance) {
    /** Someone who has shown no secret, and so holds no seat. */
    public static final Device UNKNOWN = new Device("", Allowance.ENDLESS);
}
