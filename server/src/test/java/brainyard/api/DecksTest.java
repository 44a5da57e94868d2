package brainyard.api;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.deck.KnownOrder;
import brainyard.support.Bot;
import brainyard.support.TestServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DecksTest {
    @RegisterExtension
    static final TestServer SERVER = new TestServer();

    private static final List<String> CARDS = List.of("4C", "2H", "7D", "10S", "QH");
    private static final String LESSON = "{'type':'lesson','position':1}";

    private final Bot ana = SERVER.newDevice();
    private final String deck = keep(ana, "Ana");

    private static String keep(Bot device, String player) {
        String body = "{'player':'%s','name':'=Mine','order':'%s'}".formatted(player, String.join(" ", CARDS));
        return "/api/decks/"
                + device.post("/api/decks", body).expect(201).get("id").asText();
    }

    private static Bot.Answer answer(Bot device, String deck, JsonNode drill, String answer) {
        return device.post(
                deck + "/drill/moves",
                "{'n':%s,'move':{'type':'answer','answer':'%s'}}".formatted(drill.get("n"), answer));
    }

    private static JsonNode drill(Bot device, String deck, String plan) {
        JsonNode drill = device.post(deck + "/drill", plan).expect(200);
        while (!drill.get("finished").asBoolean()) {
            JsonNode question = drill.get("question");
            String truth = question.has("position")
                    ? CARDS.get(question.get("position").asInt() - 1)
                    : String.valueOf(CARDS.indexOf(question.get("card").asText()) + 1);
            drill = answer(device, deck, drill, truth.toLowerCase(Locale.ROOT)).expect(200);
        }
        return drill;
    }

    private static String export(Bot device, String kind) {
        return device.get("/api/players/" + device.player("Ana") + "/export." + kind)
                .body();
    }

    @Test
    void aPreviewReadsTextAsPeopleWriteItOrNamesTheCause() {
        JsonNode read = ana.send(
                        "POST",
                        "/api/decks/preview",
                        "\uFEFFMy stack\r\n1. A♠\r\n2. Th\r\n3. queen of clubs\r\n4. ♦️2\r\n")
                .expect(200);
        assertThat(read.get("cards")).isEqualTo(Bot.json("['AS','10H','QC','2D']"));
        assertThat(read.get("skipped").toString()).contains("My stack");
        ana.post("/api/decks/preview", "AS 2S 3S AS").assertError(422, "positions 1 and 4");
        ana.post("/api/decks/preview", "AS\n2S\n1H\n4S\n5S").assertError(422, "Line 3");
    }

    @Test
    void anOrderThatIsNearlyAWholeDeckIsShownWithWhatItLacks() {
        String order = KnownOrder.NEW_DECK.order().toString().replace("QH ", "").replace(' ', '+');

        assertThat(ana.submit("/decks/new", "order=" + order).body())
                .contains("51 cards, without the queen of hearts.");
    }

    @Test
    void aDrillThatWasStoppedHasNotRunOutOfTime() {
        JsonNode drill = ana.post(deck + "/drill", "{'type':'practice','asks':['card'],'from':1,'to':5,'seconds':60}")
                .expect(200);
        ana.post(deck + "/drill/moves", "{'n':%s,'move':{'type':'stop'}}".formatted(drill.get("n")))
                .expect(200);

        SERVER.moveClock(Duration.ofMinutes(1));

        assertThat(ana.get(deck.substring("/api".length()) + "/drill").body())
                .contains("No answers")
                .doesNotContain("Time is up");
    }

    @Test
    void aLessonIsDueTheNextDayAndAReviewClearsItAcrossARestart() {
        ana.post(deck + "/drill", "{'type':'review'}").assertError(422, "No card of this deck is due");
        assertThat(drill(ana, deck, LESSON).at("/score/right").asInt()).isEqualTo(8);
        assertThat(ana.get(deck).json().findValuesAsText("strength"))
                .containsExactly("solid", "solid", "solid", "solid", "new");
        assertThat(ana.get("/").body()).contains("No cards are due today");

        SERVER.close();
        SERVER.start();
        SERVER.moveClock(Duration.ofDays(1));
        assertThat(ana.get("/").body()).contains("Ana: 4 cards due today");
        assertThat(drill(ana, deck, "{'type':'review'}").at("/score/answered").asInt())
                .isEqualTo(4);
        assertThat(ana.get("/api/decks").expect(200).at("/0/due").asInt()).isZero();
        assertThat(ana.get("/players/" + ana.player("Ana")).body())
                .contains("Next review in 3 days", "<b>2</b> day streak");
        assertThat(SERVER.newDevice().get("/").body()).doesNotContain("/decks");
    }

    @Test
    void anAnswerCountsOnceAndOneThatIsNoCardIsNoMiss() {
        JsonNode drill = ana.post(deck + "/drill", LESSON).expect(200);
        assertThat(drill.toString()).doesNotContain(CARDS);
        answer(ana, deck, drill, "1X").assertError(400, "A card is a rank");
        JsonNode missed = answer(ana, deck, drill, "KS").expect(200);
        answer(ana, deck, drill, "KS").assertError(409, "moved on");
        answer(ana, deck, missed, "KS").assertError(422, "No question is open");
        assertThat(ana.get(deck + "/drill").expect(200).at("/score/answered").asInt())
                .isEqualTo(1);
    }

    @Test
    void badPlansAndEditsAreNamedAndChangeNothing() {
        String before = ana.get(deck).body();
        ana.get(deck + "/drill").assertError(404, "no drill yet");
        ana.post(deck + "/drill", "{'type':'lesson','position':6}").assertError(400, "from 1 to 5");
        ana.post(deck + "/drill", "{'type':'practice','asks':[],'from':1,'to':5}")
                .assertError(400, "at least one kind");
        ana.post(deck + "/drill", "{'type':'practice','asks':['card'],'from':4,'to':1}")
                .assertError(400, "at least 4 cards");
        ana.send("PATCH", deck, "{\"name\":\" \"}").assertError(400, "needs a name");
        ana.send("PATCH", deck, "{\"notes\":{\"1\":\"x\",\"6\":\"y\"}}").assertError(400, "position");
        ana.send("PATCH", deck, "{\"notes\":{\"one\":\"x\"}}").assertError(400, "notes");
        ana.send("PATCH", deck, "{\"notes\":{\"1\":\"" + "x".repeat(201) + "\"}}")
                .assertError(400, "200 characters");
        assertThat(ana.get(deck).body()).isEqualTo(before);
        assertThat(ana.get(deck.substring("/api".length()) + "/lessons/6").status())
                .isEqualTo(400);
    }

    @Test
    void aDeckIsItsPlayersAloneAndGoesWithThem() {
        Bot stranger = SERVER.newDevice();
        keep(stranger, "Ana");
        stranger.get(deck).assertError(403, "not on this device");
        stranger.post(deck + "/drill", LESSON).assertError(403, "not on this device");
        stranger.send("DELETE", deck, "").assertError(403, "not on this device");
        ana.send("DELETE", "/api/players/" + ana.player("Ana"), "").expect(200);
        ana.get(deck).assertError(404, "no such deck");
    }

    @Test
    void decksAndTheirHistoryTravelInTheExportAndTwoCopiesMerge() {
        ana.send("PATCH", deck, "{\"notes\":{\"2\":\"<b>swan</b>\"}}").expect(200);
        drill(ana, deck, LESSON);
        Bot elsewhere = SERVER.newDevice();
        elsewhere.importFile(export(ana, "json")).expect(200);
        elsewhere.importFile(export(ana, "json")).expect(200);
        JsonNode copies = elsewhere.get("/api/decks").expect(200);
        assertThat(copies).hasSize(1);
        assertThat(copies.at("/0/cards")).isEqualTo(ana.get(deck).json().get("cards"));

        drill(elsewhere, "/api/decks/" + copies.at("/0/id").asText(), "{'type':'lesson','position':5}");
        drill(ana, deck, LESSON);
        ana.importFile(export(elsewhere, "json")).expect(200);
        assertThat(Bot.parse(export(ana, "json")).at("/decks/0/answers")).hasSize(8 + 3 + 8);
        assertThat(ana.get(deck).json().findValuesAsText("strength")).containsOnly("solid");
        assertThat(export(ana, "csv").lines().skip(1))
                .hasSize(19)
                .allMatch(row -> row.contains(",right,") && row.contains(",'=Mine,"));
    }

    @Test
    void aDamagedDeckInAFileIsNamedAndNothingIsImported() {
        drill(ana, deck, LESSON);
        String file = export(ana, "json");
        Bot elsewhere = SERVER.newDevice();
        elsewhere.importFile(file.replace("\"position\":1", "\"position\":9")).assertError(400, "decks[0]");
        elsewhere
                .importFile(file.replaceFirst("\"day\":\"[^\"]*", "\"day\":\"14/03/2027"))
                .assertError(400, "day must be a date");
        elsewhere.importFile(file.replace("4C 2H", "2H 2H")).assertError(400, "only once");
        assertThat(elsewhere.get("/api/players").expect(200)).isEmpty();
        ana.importFile(file.replace("10S QH", "10S KH")).assertError(409, "other cards");
    }
}
