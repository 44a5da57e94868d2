package brainyard.household;

/** How a request says which of its device's players it means. */
public sealed interface PlayerRef {
    /** This very player, whatever they are called by now. If they have gone, the request is refused. */
    record Known(String id) implements PlayerRef {}

    /** Whoever has this name, or else a new player. */
    record Named(PlayerName name) implements PlayerRef {}

    /** A name as it was typed for this seat, where it may have been left empty. */
    static PlayerRef typed(String name, int seat) {
        return new Named(PlayerName.forSeat(name, seat));
    }

    /** Reads what {@link Household} gives a form: a player's id, or the number of an unnamed one who is yet to play. */
    static PlayerRef parse(String field) {
        return field.matches("[1-9]") ? typed("", Integer.parseInt(field) - 1) : new Known(field);
    }
}
