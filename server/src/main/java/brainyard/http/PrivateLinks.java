package brainyard.http;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.store.Store;
import brainyard.text.ErrorText;
import java.util.Optional;

/** A player's private link adds them to any device that opens it. Only the hash of its secret is kept. */
public record PrivateLinks(Store store) {
    public static String path(String secret) {
        return "/link/" + secret;
    }

    /** Makes the secret of a new link, and so cancels the old one. It cannot be read again later. */
    public String replace(Player player) {
        String secret = Secrets.create();
        store.change(rows ->
                rows.players().put(rows.players().get(player.id()).withLink(Optional.of(Secrets.hash(secret)))));
        return secret;
    }

    Player playerOf(String secret) {
        return store.read(rows -> rows.players().withLink(Secrets.hash(secret)))
                .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.deadLink()))
                .toPlayer();
    }
}
