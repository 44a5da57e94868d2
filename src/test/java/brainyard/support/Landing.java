package brainyard.support;

import brainyard.guess.GuessMove;
import java.util.function.Function;

/** The pages that a first visit is likely to begin on, and which therefore have a budget of bytes and time. */
public enum Landing {
    HOME("Home", device -> "/"),
    RIVER_SETUP("River Crossing, set-up", device -> "/play/river"),
    GUESS_SETUP("Guess What?, set-up", device -> "/play/guess"),
    RIVER_TABLE("River Crossing, in play", Landing::riverInPlay),
    GUESS_TABLE("Guess What?, in play", Landing::guessInPlay);

    private final String title;
    private final Function<Bot, String> preparation;

    Landing(String title, Function<Bot, String> preparation) {
        this.title = title;
        this.preparation = preparation;
    }

    public String title() {
        return title;
    }

    /** Sets up whatever the page shows to this device, and returns its path. */
    public String prepareFor(Bot device) {
        return preparation.apply(device);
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
