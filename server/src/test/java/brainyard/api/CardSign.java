package brainyard.api;

import static java.util.stream.Collectors.toSet;

import brainyard.cards.Card;
import brainyard.text.Message;
import brainyard.text.Words;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which a reply or a page can give a card away. */
enum CardSign {
    NOTATION {
        @Override
        Stream<Card> in(String text) {
            return WRITTEN.matcher(text).results().map(found -> Card.parse(found.group()));
        }
    },
    DRAWING {
        @Override
        Stream<Card> in(String text) {
            return DRAWN.matcher(text)
                    .results()
                    .flatMap(found -> Card.DECK.stream()
                            .filter(card -> Words.slug(card.suit()).equals(found.group(1)))
                            .filter(card -> inEachLanguage(card.rank().index()).anyMatch(found.group(2)::equals)));
        }
    },
    NAME {
        @Override
        Stream<Card> in(String text) {
            String folded = text.toLowerCase(Locale.ROOT);
            return Card.DECK.stream()
                    .filter(card -> inEachLanguage(card.spoken())
                            .anyMatch(name -> folded.contains(name.toLowerCase(Locale.ROOT))));
        }
    };

    private static final Pattern WRITTEN = Pattern.compile("(?<=[\", >])(?:10|[2-9AJQK])[HCDS](?=[\", <])");

    /** A face or a short name, with its suit among its classes. The first text in it is its index. */
    private static final Pattern DRAWN =
            Pattern.compile("class=\"card(?: front|-name) (\\w+)\"[^>]*>(?:\\s*<[^>]*>)*+([^<]+)");

    abstract Stream<Card> in(String text);

    /** The cards that the text gives away by any sign. */
    static Set<Card> anyIn(String text) {
        return Arrays.stream(values()).flatMap(sign -> sign.in(text)).collect(toSet());
    }

    private static Stream<String> inEachLanguage(Message message) {
        return Audience.LANGUAGES.stream().map(message::in);
    }
}
