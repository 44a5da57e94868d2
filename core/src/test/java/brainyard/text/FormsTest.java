package brainyard.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cases and genders, as docs/languages.md describes them. */
class FormsTest {
    private static final String POLISH = """
            common.verbatim = {text}
            common.list-comma = {earlier}, {next}
            common.list-and = {earlier} i {last}
            figure.fox = {form, select, acc {lisa} gender {m} other {lis}}
            figure.goose = {form, select, gender {f} other {gęś}}
            figure.sheep = {form, select, acc {owcę} gender {f} other {owca}}
            river.would-eat = {Who} {who_gender, select, f {zjadłaby} m {zjadłby} other {zjedliby}} {whom_acc}.
            river.cage = {form, select, acc {klatkę} other {klatka}} ({inmate_nom})
            """;
    private static final Message FOX = new Message("figure.fox", Map.of());
    private static final Message GOOSE = new Message("figure.goose", Map.of());
    private static final Message SHEEP = new Message("figure.sheep", Map.of());

    @TempDir
    Path folder;

    @Test
    void aVerbAgreesWithItsSubjectAndItsObjectTakesACase() throws IOException {
        assertThat(wouldEat(FOX, SHEEP)).isEqualTo("Lis zjadłby owcę.");
        assertThat(wouldEat(GOOSE, FOX)).isEqualTo("Gęś zjadłaby lisa.");
    }

    @Test
    void aFormReachesEachItemOfAList() throws IOException {
        assertThat(wouldEat(FOX, Message.allOf(List.of(SHEEP, "Ana", GOOSE, FOX))))
                .isEqualTo("Lis zjadłby owcę, Ana, gęś i lisa.");
        assertThat(wouldEat(Message.allOf(List.of(GOOSE)), Message.allOf(List.of(FOX))))
                .isEqualTo("Gęś zjadłaby lisa.");
    }

    @Test
    void aListOfSeveralHasNoOneGenderAndOnlyOneCapital() throws IOException {
        assertThat(wouldEat(Message.allOf(List.of(FOX, GOOSE)), SHEEP)).isEqualTo("Lis i gęś zjedliby owcę.");
    }

    @Test
    void aMessageMayAskAnotherFormThanItWasAskedFor() throws IOException {
        assertThat(wouldEat(FOX, new Message("river.cage", Map.of("inmate", SHEEP))))
                .isEqualTo("Lis zjadłby klatkę (owca).");
    }

    @Test
    void aTypedNameIsNeverTakenForAGender() throws IOException {
        assertThat(List.of(wouldEat("f", FOX), wouldEat(Message.verbatim("f"), FOX)))
                .containsOnly("F zjedliby lisa.");
    }

    private String wouldEat(Object who, Object whom) throws IOException {
        return new Message("river.would-eat", Map.of("who", who, "whom", whom))
                .in(MessageFiles.compile("pl", POLISH, folder));
    }
}
