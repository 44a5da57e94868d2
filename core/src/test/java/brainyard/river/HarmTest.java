package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarmTest {
    @ParameterizedTest
    @CsvSource({
        "GOOSE, CHILD, PECK",
        "WOLF, CAT, CHASE",
        "WOLF, DOG, EAT",
        "FOX, CAT, EAT",
        "DOG, CORN, EAT",
        "SHEEP, DOG, CHASE",
        "CABBAGE, DOG, FRIGHTEN",
        "CHEESE, DOG, FRIGHTEN"
    })
    void anyTwoHaveAVerbThatAChildWouldAccept(Figure attacker, Figure victim, Harm harm) {
        assertThat(Harm.between(attacker, victim)).isEqualTo(harm);
    }
}
