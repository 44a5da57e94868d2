package brainyard.malformed;

import brainyard.guess.GuessMove;
import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.RiverMove;
import brainyard.river.shelf.PuzzleLink;
import brainyard.river.shelf.Shelf;
import brainyard.support.Bot;
import brainyard.support.Puzzles;
import brainyard.support.Room;
import brainyard.support.SampleExport;
import brainyard.support.TestServer;
import brainyard.web.shell.Assets;
import java.util.regex.Matcher;

/** A new device, which makes the tables, players and decks that a sample names. */
final class Owner {
    private final TestServer server;
    private final Bot device;
    private final String cookie;
    private final String player;

    Owner(TestServer server) {
        this.server = server;
        device = server.newDevice();
        Bot.Answer added = device.post("/api/players", "{'name': 'Ana'}");
        player = added.expect(201).get("id").asText();
        cookie = added.header("Set-Cookie").split(";", 2)[0];
    }

    String cookie() {
        return cookie;
    }

    String fill(String template) {
        return Sample.BLANK.matcher(template).replaceAll(blank -> Matcher.quoteReplacement(make(blank.group(1))));
    }

    private String make(String thing) {
        return switch (thing) {
            case "player" -> player;
            case "veteran" -> veteran();
            case "secret" -> secret();
            case "linked" -> {
                secret();
                yield player;
            }
            case "rowing" -> river(new RiverMove.Begin());
            case "finished" ->
                river(
                        new RiverMove.Begin(),
                        new RiverMove.Cross(Puzzles.CLASSIC_SOLUTION.get(0)),
                        new RiverMove.Resign());
            case "guessing" -> guessing();
            case "lobby" -> lobby(device);
            case "duel" -> new Room(device, server.address(), "river", "{}", 2).joinedBy("Ben").code;
            case "invitation" -> lobby(server.newDevice());
            case "studying" -> studying();
            case "deck" -> deck();
            case "due" -> dueDeck();
            case "drilling" -> drilling();
            case "export" -> SampleExport.json();
            case "puzzle" -> Json.write(Puzzle.CLASSIC);
            case "word" -> PuzzleLink.write(Puzzle.CLASSIC);
            case "asset" -> lastStep(Assets.url("app.js"));
            case "pastRiver" -> SampleExport.RIVER_CODE;
            case "pastGuess" -> SampleExport.GUESS_CODE;
            case "date" -> "2025-03-14";
            case "entry" -> Shelf.entries().get(0).id();
            case "zero" -> "0";
            case "one" -> "1";
            case "river", "guess" -> thing;
            default -> throw new IllegalArgumentException(thing);
        };
    }

    private String veteran() {
        return device.importFile(SampleExport.json()).expect(200).get("id").asText();
    }

    private String dueDeck() {
        veteran();
        return device.get("/api/decks").expect(200).at("/0/id").asText();
    }

    private String secret() {
        return lastStep(device.post("/api/players/" + player + "/link", "")
                .expect(200)
                .get("link")
                .asText());
    }

    private static String lastStep(String address) {
        return address.substring(address.lastIndexOf('/') + 1);
    }

    private String river(Object... moves) {
        String code = device.open("river", "{}", "Ana");
        device.play(code, 0, moves);
        return code;
    }

    private String guessing() {
        String code = device.open("guess", "{}", "Ana");
        device.play(code, 0, new GuessMove.Look(), new GuessMove.Ready(), new GuessMove.Deal());
        return code;
    }

    private String lobby(Bot host) {
        String code = host.post(
                        "/api/tables", "{'game': 'guess', 'players': ['Ana'], 'seating': 'separate', 'capacity': 4}")
                .expect(201)
                .get("code")
                .asText();
        server.newDevice()
                .post("/api/tables/" + code + "/seats", "{'name': 'Ben'}")
                .expect(200);
        return code;
    }

    private String studying() {
        String code = lobby(device);
        device.post("/api/tables/" + code + "/close", "").expect(200);
        device.play(code, 0, new GuessMove.Look());
        return code;
    }

    private String deck() {
        return device.post("/api/decks", "{'player': 'Ana', 'name': 'Mine', 'order': '4C 2H 7D 10S'}")
                .expect(201)
                .get("id")
                .asText();
    }

    private String drilling() {
        String id = deck();
        device.post("/api/decks/" + id + "/drill", "{'type': 'lesson', 'position': 1}")
                .expect(200);
        return id;
    }
}
