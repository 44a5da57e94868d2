package brainyard.released;

import brainyard.game.Result;
import brainyard.json.Json;
import brainyard.river.RiverResult;
import brainyard.support.Bot;
import brainyard.text.Language;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Results hold facts. This words them as release 0.1 did, so that they can be held against what it recorded. */
final class FirstWording {
    private FirstWording() {}

    static JsonNode of(Result result) {
        JsonNode told = Bot.told(result);
        if (result instanceof RiverResult river) {
            for (int index = 0; index < river.crossings().size(); index++) {
                ObjectNode crossing = (ObjectNode) told.get("crossings").get(index);
                river.crossings()
                        .get(index)
                        .reason(river.puzzle())
                        .ifPresent(reason -> crossing.put("reason", reason.in(Language.ENGLISH)));
            }
        }
        return told;
    }

    /** Any reply but an export is in words already. */
    static JsonNode ofReply(JsonNode reply) {
        JsonNode told = reply.deepCopy();
        if (told.has("format")) {
            for (JsonNode game : told.get("games")) {
                if (game.get("game").asText().equals("river")) {
                    ((ObjectNode) game)
                            .set("result", of(Json.readStored(game.get("result").toString(), RiverResult.class)));
                }
            }
        }
        return told;
    }
}
