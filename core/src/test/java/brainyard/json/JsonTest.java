package brainyard.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.cards.Card;
import brainyard.game.InJson;
import brainyard.game.NotInJson;
import brainyard.game.Refusal;
import brainyard.support.Quoted;
import brainyard.text.Caption;
import brainyard.text.Language;
import brainyard.text.Message;
import brainyard.text.TimeText;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    enum Size {
        SMALL,
        VERY_LARGE
    }

    sealed interface Step {
        record Wait() implements Step {}

        record Walk(int paces) implements Step {
            public Walk {
                Refusal.requireRange(Message.verbatim("Paces"), paces, 1, 9);
            }
        }
    }

    record Name(Optional<String> text, Optional<Integer> minutes) implements Caption {
        @Override
        public Message message() {
            return text.map(Message::verbatim).orElseGet(() -> TimeText.minutes(minutes.orElseThrow()));
        }
    }

    @InJson
    record Sample(
            int n,
            Optional<Long> big,
            Optional<Boolean> yes,
            Optional<String> word,
            Optional<Size> size,
            Optional<Card> card,
            Optional<Instant> at,
            Optional<LocalDate> day,
            Optional<List<Step>> steps,
            Optional<Map<Integer, String>> notes,
            Optional<Name> name,
            Optional<JsonObject> tree,
            Optional<Sample> inner) {}

    @InJson
    record View<T>(
            @Nullable String none,
            List<@Nullable Card> cards,
            @NotInJson String secret,
            T state) {}

    record Unmarked() {}

    private static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(UTF_8);
    }

    private static Sample read(String json) {
        return Json.read(bytes(json), Sample.class);
    }

    private static String written(Object value) {
        return Json.write(value).replace('"', '\'');
    }

    private static String told(Object value) {
        return new String(Json.tell(value, Language.ENGLISH), UTF_8).replace('"', '\'');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'n':-1}",
                "{'n':0,'big':9007199254740993,'yes':false,'size':'very-large','card':'10H'}",
                "{'n':0,'word':'é♠🦊 \\' \\\\ \\n\\t\\u001F /'}",
                "{'n':0,'at':'2027-03-14T09:30:00.250Z','day':'2027-03-14'}",
                "{'n':0,'steps':[{'type':'wait'},{'type':'walk','paces':2}],'notes':{'9':'{','1':'['}}",
                "{'n':0,'name':'Ana','inner':{'n':1,'name':{'minutes':2}}}",
                "{'n':0,'tree':{'a':[1,2.5,true,null,{},[]],'b':123456789012345678901234567890}}"
            })
    void whatIsReadIsWrittenAsItWas(String json) {
        assertThat(written(read(json))).isEqualTo(json);
    }

    @Test
    void fieldsMayComeInAnyOrderAndAnOptionalOneMayBeNull() {
        assertThat(read("\uFEFF { 'steps': [{'paces': 2, 'type': 'walk'}],\r\n 'word': null, 'n': 0 } "))
                .isEqualTo(read("{'n':0,'steps':[{'type':'walk','paces':2}]}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `                                  | What was given must be one JSON object.
            {'n':0} {}                           | What was given must be one JSON object.
            {}                                   | n is missing or null.
            {'m':0}                              | n is missing or null.
            {'m':[{}],'n':0}                     | m is not a known field.
            {'n':'1'}                            | n must be a whole number.
            {'n':1e0}                            | n must be a whole number.
            {'n':2147483648}                     | n is too large a number.
            {'n':0,'yes':1}                      | yes must be true or false.
            {'n':0,'size':'SMALL'}               | size must be "small" or "very-large".
            {'n':0,'at':'noon'}                  | at must be a time such as 2027-03-14T09:30:00Z.
            {'n':0,'day':'2027-02-30'}           | day must be a date such as 2027-03-14.
            {'n':0,'name':7}                     | name must be text.
            {'n':0,'notes':{'x':''}}             | notes must be a whole number.
            {'n':0,'notes':{'1':null}}           | notes.1 is missing or null.
            {'n':0,'steps':[{'paces':1}]}        | steps[0] must be an object whose type is "wait" or "walk".
            {'inner':{'steps':[{'type':'walk'}]}} | inner.steps[0].paces is missing or null.
            {'n':0,'n':0}                        | That is not valid JSON at line 1, column 11.
            {'n':0,}                             | That is not valid JSON at line 1, column 8.
            {'yes':truth}                        | That is not valid JSON at line 1, column 8.
            {'steps':[{'paces':1e999,'type':'walk'}]} | steps[0].paces must be a whole number.
            {'n':01}                             | That is not valid JSON at line 1, column 7.
            {'n':0 /**/}                         | That is not valid JSON at line 1, column 8.
            {'word':'\\x'}                       | That is not valid JSON at line 1, column 11.
            {'word':'ab                          | That is not valid JSON at line 1, column 12. Its end is missing.
            """)
    void aFaultIsToldWithItsPlace(String json, String sentence) {
        assertThatThrownBy(() -> read(json)).isInstanceOf(Refusal.class).hasMessage(sentence);
    }

    @Test
    void aRecordsOwnRefusalGainsAPathAndKeepsItsCode() {
        JsonObject step = Quoted.json("{'paces': 0, 'type': 'walk'}");
        assertThatThrownBy(() -> Json.read(step, Step.class, "move"))
                .hasMessage("move: Paces must be from 1 to 9, not 0.")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("out-of-range"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"80", "c0a2", "c328", "eda080", "f4908080", "ff", "0a"})
    void aStringMustBeWellFormedUtf8WithNoControlCharacter(String hex) {
        byte[] json = HexFormat.of().parseHex("22" + hex + "22");
        assertThatThrownBy(() -> Json.read(json, String.class)).hasMessageContaining("not valid JSON");
    }

    @Test
    void aFileMayHaveCommentsAndTrailingCommasAndBeUtf16() {
        String file = "// Mine\n{\"n\": 1, /* a\n ** b **/ \"steps\": [{\"type\": \"wait\",},],} // End";
        Sample meant = read("{'n':1,'steps':[{'type':'wait'}]}");
        assertThat(Json.readFile(file.getBytes(UTF_8), Sample.class)).isEqualTo(meant);
        assertThat(Json.readFile(file.getBytes(StandardCharsets.UTF_16), Sample.class))
                .isEqualTo(meant);
        assertThatThrownBy(() -> Json.readFile(bytes("/*\r\n*/\n{,}"), Sample.class))
                .hasMessageContaining("line 3, column 2");
    }

    @Test
    void aFaultInWhatIsStoredIsNoRefusalAndQuotesNothing() {
        assertThatThrownBy(() -> Json.readStored("[{\"secret\":1}]", Sample[].class))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("A stored Sample[] cannot be read.")
                .hasNoCause();
        assertThat(Json.readStored("[{\"n\":1}]", Sample[].class)).containsExactly(read("{'n':1}"));
    }

    @Test
    void aVariableIsWrittenByTheClassOfItsValueAndANullIsKept() {
        View<?> view =
                new View<>(null, Arrays.asList(Card.parse("AS"), null), "hidden", Map.of("step", new Step.Wait()));
        assertThat(written(view)).isEqualTo("{'none':null,'cards':['AS',null],'state':{'step':{'type':'wait'}}}");
    }

    @Test
    void wordsAreToldAndNeverStored() {
        Name name = new Name(Optional.empty(), Optional.of(2));
        assertThat(told(List.of(name, TimeText.minutes(1)))).isEqualTo("['2 minutes','1 minute']");
        assertThatThrownBy(() -> Json.write(TimeText.minutes(1))).hasMessageContaining("only facts");
    }

    @Test
    void aTypeWithNoMarkIsNamed() {
        assertThatThrownBy(() -> Json.write(new Unmarked())).hasMessageContainingAll("JsonTest$Unmarked", "@InJson");
    }
}
