package brainyard.tools.sound;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * One sound file and how to make it.
 *
 * @param lufs the loudness of the decoded file, as {@link Loudness} measures it
 */
record Clip(String name, double lufs, int kilobitsPerSecond, Model model) {
    private static final double FOREGROUND = -17;
    private static final double SOFT = -19;
    private static final double FREQUENT = -23;

    static final List<Clip> ALL = List.of(
            new Clip("farmer", FOREGROUND, 64, random -> Greetings.heyThere()),
            new Clip("fox", FOREGROUND, 40, Canines::woof),
            new Clip("goose", FOREGROUND, 40, Goose::honks),
            new Clip("cabbage", FOREGROUND, 40, Food::crunch),
            new Clip("sheep", FOREGROUND, 40, Sheep::baa),
            new Clip("wolf", FOREGROUND, 32, Canines::howl),
            new Clip("dog", FOREGROUND, 48, Canines::yaps),
            new Clip("cat", FOREGROUND, 32, Cat::miaow),
            new Clip("mouse", FOREGROUND, 48, Mouse::squeaks),
            new Clip("cheese", FOREGROUND, 48, Food::squelch),
            new Clip("corn", FOREGROUND, 40, Food::rustleAndPops),
            new Clip("child", FOREGROUND, 48, random -> Greetings.hello()),
            new Clip("child-b", FOREGROUND, 40, random -> Greetings.hiThere()),
            new Clip("oar", FREQUENT, 40, Boat::oarStroke),
            new Clip("board", FREQUENT, 32, Boat::step),
            new Clip("mistake", FOREGROUND, 32, Singer::uhOh),
            new Clip("win", FOREGROUND, 32, Tunes::fanfare),
            new Clip("shuffle", SOFT, 40, Cards::riffle),
            new Clip("flip", FREQUENT, 40, Cards::flip),
            new Clip("deal", FREQUENT, 40, Cards::deal),
            new Clip("right", FOREGROUND, 32, random -> Tunes.risingChime()),
            new Clip("wrong", SOFT, 32, Singer::no));

    @FunctionalInterface
    interface Model {
        Signal render(RandomGenerator random) throws IOException, InterruptedException;
    }

    /** Seeded by name, so that a change to one clip leaves the others as they are. */
    Signal render() throws IOException, InterruptedException {
        return model.render(new Random(name.hashCode())).fadedOut();
    }
}
