package brainyard.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import brainyard.deck.KnownOrder;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;

/** Reading an order, and keeping and drilling a deck. */
final class DeckSection {
    /** A player's first deck, and the drill that they are at. */
    private static final class Learner {
        final Resident player;
        final String deck;
        int n;

        Learner(Resident player) {
            this.player = player;
            deck = "/decks/" + player.get("/api/decks").json().at("/0/id").asText();
        }

        Bot.Answer practise() {
            Bot.Answer drill = player.device()
                    .post(
                            "/api" + deck + "/drill",
                            "{'type':'practice','asks':['card'],'from':1,'to':52,'seconds':600}");
            n = drill.expect(200).get("n").asInt();
            return drill;
        }

        Bot.Answer missAndGoOn(String prefix) {
            Comparison.requireSuccess(play(prefix, "answer"));
            return play(prefix, "next");
        }

        private Bot.Answer play(String prefix, String move) {
            return player.device()
                    .post(prefix + deck + "/drill/moves", "{'n':%d,'move':{'type':'%s'}}".formatted(n++, move));
        }
    }

    private DeckSection() {}

    static void print(TestServer server) {
        List<Learner> learners = List.of(
                new Learner(Resident.of(server, Career.ofDecks(1, 100))),
                new Learner(Resident.of(server, Career.ofDecks(20, 100_000))));
        Comparison<Learner> table = new Comparison<>("Decks", learners, learner -> learner.player.heading());
        table.row("The home page", learner -> learner.player.get("/"));
        table.row("The progress page", learner -> learner.player.get("/players/ID"));
        table.row("All decks, as a page", learner -> learner.player.get("/decks"));
        table.row("All decks, as JSON", learner -> learner.player.get("/api/decks"));
        table.row("The map", learner -> learner.player.get(learner.deck));
        table.row("A lesson", learner -> learner.player.get(learner.deck + "/lessons/1"));
        table.row("Renaming", learner -> learner.player.submit(learner.deck + "/name", "name=Mine"));
        table.row("Starting a drill", Learner::practise);
        table.row("Two moves of a drill, as pages", learner -> learner.missAndGoOn(""));
        table.row("Two moves of a drill, as JSON", learner -> learner.missAndGoOn("/api"));
        printOrders(learners.get(0).player);
    }

    private static void printOrders(Resident player) {
        String plain = KnownOrder.SI_STEBBINS.order().toString();
        String annotated = KnownOrder.SI_STEBBINS.order().cards().stream()
                .map(card -> "- " + card.spoken() + " # " + "picture ".repeat(44))
                .collect(Collectors.joining("\n"));
        Comparison<String> table =
                new Comparison<>("Reading an order", List.of(plain, annotated), text -> text.length() + " characters");
        table.row("As JSON", text -> player.device().send("POST", "/api/decks/preview", text));
        table.row("As a page", text -> player.submit("/decks/new", "order=" + URLEncoder.encode(text, UTF_8)));
    }
}
