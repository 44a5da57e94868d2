package brainyard.support;

import brainyard.guess.GuessMove;

/** The pages that a first visit is likely to begin on, and which therefore have a budget of bytes and time. */
public enum Landing {
    HOME("Home"),
    RIVER_SETUP("River Crossing, set-up"),
    GUESS_SETUP("Guess What?, set-up"),
    RIVER_TABLE("River Crossing, in play"),
    GUESS_TABLE("Guess What?, in play");

    private final String title;

    Landing(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Sets up whatever the page shows to this device, and returns its path. */
    public String prepareFor(Bot device) {
        return switch (this) {
            case HOME -> "/";
            case RIVER_SETUP -> "/play/river";
            case GUESS_SETUP -> "/play/guess";
            case RIVER_TABLE -> riverInPlay(device);
            case GUESS_TABLE -> guessInPlay(device);
        };
    }

    private static String riverInPlay(Bot device) {
        String code = device.open("river", "{}", "Ana", "Ben");
        device.row(code, 0, 0);
        return "/t/" + code;
    }

    private static String guessInPlay(Bot device) {
        String code = device.open("guess", "{}", "Ana", "Ben");
        device.play(code, 0, new GuessMove.Look());
        return "/t/" + code;
    }
}
