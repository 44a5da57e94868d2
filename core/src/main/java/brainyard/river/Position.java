package brainyard.river;

/**
 * Where everyone is between crossings. Whoever sits in the docked boat counts as on its bank.
 *
 * @param across the group on the right bank
 */
public record Position(int across, Bank boat) {
    public static final Position START = new Position(0, Bank.LEFT);

    public Position after(int load) {
        return new Position(across ^ load, boat.opposite());
    }
}
