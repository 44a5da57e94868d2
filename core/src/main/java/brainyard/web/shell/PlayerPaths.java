package brainyard.web.shell;

import brainyard.household.Player;

/** Where a player's own pages are. */
public final class PlayerPaths {
    private PlayerPaths() {}

    /** Their progress, under which the others lie. */
    public static String of(Player player) {
        return of(player.id());
    }

    public static String of(String id) {
        return "/players/" + id;
    }

    public static String settings(String id) {
        return of(id) + "/settings";
    }
}
