package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {
    @ParameterizedTest
    @CsvSource({
        "fox, Fox, the fox, true",
        "girl, Girl, the girl, true",
        "wolf2, Wolf 2, wolf 2, true",
        "wolf_12, Wolf 12, wolf 12, true",
        "wolf02, Wolf 02, wolf 02, false",
        "Fox, Fox, Fox, false",
        "child, Child, the child, false",
        "child-b, Child b, the child b, false",
        "goat, Goat, the goat, false"
    })
    void onlyAnIdThatIsAFiguresWordIsTranslated(String id, String label, String mention, boolean translated) {
        Member member = Member.passenger(id);
        assertThat(member.label()).hasToString(label);
        assertThat(member.mention()).hasToString(mention);
        assertThat(member.called().figure().isPresent()).isEqualTo(translated);
    }
}
