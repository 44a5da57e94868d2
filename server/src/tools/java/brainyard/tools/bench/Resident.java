package brainyard.tools.bench;

import brainyard.support.Bot;
import brainyard.support.TestServer;

/** A career that has been imported, on a device where its player is picked. */
record Resident(TestServer server, Career career, Bot device, String id) {
    static Resident of(TestServer server, Career career) {
        Bot device = server.newDevice();
        device.post("/api/players", "{'name': '" + Career.NAME + "'}").expect(201);
        return new Resident(
                server,
                career,
                device,
                device.importFile(career.file()).expect(200).get("id").asText());
    }

    String heading() {
        return career.heading();
    }

    /** In the path, ID stands for the player's id. */
    Bot.Answer get(String path) {
        return device.get(path.replace("ID", id));
    }

    Bot.Answer submit(String path, String form) {
        return device.post(path.replace("ID", id), form, "Content-Type", "application/x-www-form-urlencoded");
    }

    /** Changes the text of every stored result, though not its meaning, so that each must be parsed again. */
    void rewriteResults() {
        server.sql("UPDATE result SET detail = detail || ' ' WHERE player_id = '" + id + "'");
    }
}
