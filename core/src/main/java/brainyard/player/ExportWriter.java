package brainyard.player;

import brainyard.deck.Recall;
import brainyard.progress.PlayedGame;
import java.io.IOException;

/** One of the forms in which a player's record is written out. It is told of the games first, and then of the decks. */
interface ExportWriter {
    void begin(Export.Owner owner) throws IOException;

    void game(PlayedGame<?> game) throws IOException;

    void endGames() throws IOException;

    /** The deck comes without its answers, which follow. */
    void beginDeck(ExportedDeck deck) throws IOException;

    void answer(Recall answer) throws IOException;

    void endDeck() throws IOException;

    void end() throws IOException;
}
