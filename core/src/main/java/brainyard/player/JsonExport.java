package brainyard.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.deck.Recall;
import brainyard.json.Json;
import brainyard.progress.PlayedGame;
import brainyard.text.Language;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;

/** Writes the file that {@link ExportReader} reads. */
final class JsonExport implements ExportWriter {
    private final JsonWriter json;

    JsonExport(OutputStream file) {
        json = new JsonWriter(new OutputStreamWriter(file, UTF_8));
    }

    @Override
    public void begin(Export.Owner owner) throws IOException {
        json.beginObject();
        json.name("format").value(Export.FORMAT);
        json.name("version").value(Export.VERSION);
        json.name("player").jsonValue(withNamesAsText(owner));
        json.name("games").beginArray();
    }

    @Override
    public void game(PlayedGame<?> game) throws IOException {
        json.beginObject();
        json.name("code").value(game.code());
        json.name("game").value(game.game());
        json.name("startedAt").value(game.startedAt().toString());
        json.name("playedAt").value(game.playedAt().toString());
        json.name("rivals").jsonValue(withNamesAsText(game.rivals()));
        json.name("result").jsonValue(Json.write(game.result()));
        json.endObject();
    }

    /** Programs read a name as text. Importing turns "Player 2" back into its number, in any language. */
    private static String withNamesAsText(Object value) {
        return new String(Json.tell(value, Language.ENGLISH), UTF_8);
    }

    @Override
    public void endGames() throws IOException {
        json.endArray();
        json.name("decks").beginArray();
    }

    @Override
    public void beginDeck(ExportedDeck deck) throws IOException {
        json.beginObject();
        json.name("id").value(deck.id());
        json.name("name").value(deck.name());
        json.name("cards").jsonValue(Json.write(deck.cards()));
        json.name("notes").jsonValue(Json.write(deck.notes()));
        json.name("answers").beginArray();
    }

    @Override
    public void answer(Recall answer) throws IOException {
        json.jsonValue(Json.write(answer));
    }

    @Override
    public void endDeck() throws IOException {
        json.endArray();
        json.endObject();
    }

    @Override
    public void end() throws IOException {
        json.endArray();
        json.endObject();
        json.flush();
    }
}
