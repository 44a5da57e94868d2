package brainyard.tools.bench;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.guess.Settings;
import brainyard.json.Json;
import brainyard.river.RiverMove;
import brainyard.support.Puzzles;
import brainyard.table.MoveRequest;
import java.util.ArrayList;
import java.util.List;

/** A whole game for two players with a device each, as the bodies of its requests. */
record Script(String newTable, List<Step> steps) {
    record Step(int seat, String body) {}

    /** Both players row the goose over and back this many times, and then solve the puzzle. */
    static Script river(int detours) {
        Script script = of("river", "{\"limit\": 99}");
        script.both(new RiverMove.Begin());
        for (int crossing = 0; crossing < 2 * detours; crossing++) {
            script.both(new RiverMove.Cross(Puzzles.CLASSIC_SOLUTION.get(0)));
        }
        Puzzles.CLASSIC_SOLUTION.forEach(load -> script.both(new RiverMove.Cross(load)));
        return script;
    }

    static Script guess() {
        Script script = of("guess", "{}");
        script.both(new GuessMove.Look());
        script.both(new GuessMove.Ready());
        for (int deal = 0; deal < Settings.MOST_POSITIONS; deal++) {
            script.add(deal % 2, new GuessMove.Deal());
            script.both(GuessMove.Guess.of(Card.DECK.get(deal)));
        }
        return script;
    }

    private static Script of(String game, String options) {
        return new Script("""
                {"game": "%s", "seating": "separate", "players": ["Ana"], "options": %s}""".formatted(game, options), new ArrayList<>());
    }

    private void both(Object move) {
        add(0, move);
        add(1, move);
    }

    private void add(int seat, Object move) {
        int made = (int) steps.stream().filter(step -> step.seat() == seat).count();
        steps.add(new Step(seat, Json.write(new MoveRequest(seat, made, Json.tree(move)))));
    }
}
