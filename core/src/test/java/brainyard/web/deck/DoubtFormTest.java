package brainyard.web.deck;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.deck.Order;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DoubtFormTest {
    private static final String DOUBTFUL = "4C 2H\nKD on top\n7D 10S";

    private static DeckDraft read(String text, Map<String, String> answers) {
        return DeckDraft.read("", "", text, false, new DoubtForm(field -> Optional.ofNullable(answers.get(field))));
    }

    @Test
    void anAnswerHoldsUntilItsLineIsChanged() {
        Map<String, String> answers =
                Map.of(read(DOUBTFUL, Map.of()).questions().get(0).field(), DoubtForm.COUNT);

        assertThat(read(DOUBTFUL + " AS", answers).order()).contains(Order.parse("4C 2H KD 7D 10S AS"));
        assertThat(read(DOUBTFUL.replace("top", "show"), answers).inDoubt()).isTrue();
        assertThat(read("AS\n" + DOUBTFUL, answers).inDoubt()).isTrue();
    }
}
