package brainyard.table;

import brainyard.game.Game;
import brainyard.game.Label;
import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.List;

/** The games that can be played, by their ids. */
record Games(List<Game<?, ?, ?, ?>> all) {
    Game<?, ?, ?, ?> named(String id) {
        for (Game<?, ?, ?, ?> game : all) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        List<String> known = all.stream().map(game -> '"' + game.id() + '"').toList();
        throw Refusal.malformed(ErrorText.unknownGame(Message.anyOf(known)));
    }

    Label label(String id, String setup) {
        return label(named(id), setup);
    }

    private static <S> Label label(Game<?, S, ?, ?> game, String setup) {
        return game.label(Json.readStored(setup, game.setupType()));
    }
}
