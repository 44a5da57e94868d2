package brainyard.table;

import brainyard.game.InJson;
import com.google.gson.JsonObject;

/**
 * A move, which is the game's to read, and the moment that it answers.
 *
 * @param n how many moves the seat has made before this one
 */
@InJson
public record MoveRequest(int seat, int n, JsonObject move) {}
