package brainyard.player;

import brainyard.deck.Recall;
import brainyard.json.Json;
import brainyard.progress.PlayedGame;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the file that {@link ExportReader} reads. */
final class JsonExport implements ExportWriter {
    private final JsonGenerator json;

    JsonExport(OutputStream file) throws IOException {
        json = Json.writer(file);
    }

    @Override
    public void begin(Export.Owner owner) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", Export.FORMAT);
        json.writeNumberField("version", Export.VERSION);
        json.writeObjectField("player", owner);
        json.writeArrayFieldStart("games");
    }

    @Override
    public void game(PlayedGame<?> game) throws IOException {
        json.writeObject(game);
    }

    @Override
    public void endGames() throws IOException {
        json.writeEndArray();
        json.writeArrayFieldStart("decks");
    }

    @Override
    public void beginDeck(ExportedDeck deck) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", deck.id());
        json.writeStringField("name", deck.name());
        json.writeObjectField("cards", deck.cards());
        json.writeObjectField("notes", deck.notes());
        json.writeArrayFieldStart("answers");
    }

    @Override
    public void answer(Recall answer) throws IOException {
        json.writeObject(answer);
    }

    @Override
    public void endDeck() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
    }

    @Override
    public void end() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
        json.flush();
    }
}
