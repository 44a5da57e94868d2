package brainyard.table;

import static java.util.stream.Collectors.toSet;

import brainyard.household.PlayerName;
import brainyard.text.Message;
import brainyard.text.PlayerText;
import brainyard.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a table calls a seat's player.
 *
 * @param own empty once the player has been deleted
 * @param repeat 2 for the second at the table with that name, and so on
 */
record SeatName(Optional<PlayerName> own, int repeat) implements Wording {
    private static final Optional<PlayerName> FIRST_UNNAMED = Optional.of(PlayerName.unnamed(1));

    /** For a player who takes a seat after those others. */
    static SeatName among(List<SeatName> others, Optional<PlayerName> own) {
        Set<String> inUse = others.stream().map(SeatName::key).collect(toSet());
        // Everyone who gives no name is number 1 on their own device, but not at the table.
        boolean renumbered = own.equals(FIRST_UNNAMED);
        SeatName name = new SeatName(own, 1);
        for (int number = renumbered ? others.size() + 1 : 2; inUse.contains(name.key()); number++) {
            name = renumbered ? new SeatName(Optional.of(PlayerName.unnamed(number)), 1) : new SeatName(own, number);
        }
        return name;
    }

    private String key() {
        return own.map(PlayerName::key).orElse("  ") + (repeat == 1 ? "" : " " + repeat);
    }

    @Override
    public Message message() {
        Message name = own.map(PlayerName::message).orElseGet(PlayerText::deleted);
        return repeat == 1 ? name : PlayerText.repeated(name, repeat);
    }
}
