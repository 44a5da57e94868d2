package brainyard.web.player;

import brainyard.household.Player;
import brainyard.text.Message;
import java.util.Optional;

/** The offer to add the player of a private link to this device. A twin there can be merged with them. */
public record LinkOffer(
        Player player,
        boolean alreadyHere,
        Optional<Player> twin,
        boolean nameTaken,
        String typed,
        Optional<Message> error) {}
