package brainyard.deck;

import brainyard.game.InJson;
import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a drill asks. */
@InJson
public sealed interface Plan {
    /** One round of questions. Refuses a plan that does not fit the deck. */
    List<Question> round(Deck deck, LocalDate today, Random random);

    /** What may be asked in between, so that a missed card does not come straight back. */
    default List<Question> fillers(Deck deck) {
        return deck.positions(record -> record.answers() > 0).stream()
                .map(position -> new Question(Ask.CARD, position))
                .toList();
    }

    /** Every card that is due, the weakest first. A card is asked one way and the other by turns. */
    record Review() implements Plan {
        @Override
        public List<Question> round(Deck deck, LocalDate today, Random random) {
            List<Integer> due = deck.due(today);
            if (due.isEmpty()) {
                throw Refusal.againstRules(ErrorText.nothingDue());
            }
            return shuffled(due, random).stream()
                    .sorted(Comparator.comparing(
                            position -> deck.record(position).box()))
                    .map(position ->
                            new Question(deck.record(position).answers() % 2 == 0 ? Ask.CARD : Ask.POSITION, position))
                    .toList();
        }
    }

    /** The few cards that are learnt together with the one at this position, each asked both ways. */
    record Lesson(int position) implements Plan {
        public static final int CARDS = 4;

        public List<Integer> positions(Order order) {
            Refusal.requireRange(FieldText.lessonPosition(), position, 1, order.size());
            int first = position - (position - 1) % CARDS;
            return IntStream.rangeClosed(first, Math.min(first + CARDS - 1, order.size()))
                    .boxed()
                    .toList();
        }

        @Override
        public List<Question> round(Deck deck, LocalDate today, Random random) {
            return Stream.of(Ask.CARD, Ask.POSITION)
                    .flatMap(ask ->
                            shuffled(positions(deck.order()), random).stream().map(at -> new Question(ask, at)))
                    .toList();
        }
    }

    /** Each card of a range once, or with a clock, round after round until the time is up. */
    record Practice(List<Ask> asks, int from, int to, Optional<Integer> seconds) implements Plan {
        private static final int LONGEST_SECONDS = 3600;

        /** Every card, from its position or for it, with no clock. */
        public static Practice whole(Order order) {
            return new Practice(List.of(Ask.CARD, Ask.POSITION), 1, order.size(), Optional.empty());
        }

        public Practice {
            asks = asks.stream().distinct().toList();
            Refusal.require(!asks.isEmpty(), ErrorText.noKindOfQuestion());
            seconds.ifPresent(clock -> Refusal.requireRange(FieldText.drillSeconds(), clock, 1, LONGEST_SECONDS));
        }

        @Override
        public List<Question> round(Deck deck, LocalDate today, Random random) {
            Refusal.requireRange(
                    FieldText.firstPosition(), from, 1, deck.order().size());
            Refusal.requireRange(FieldText.lastPosition(), to, 1, deck.order().size());
            Refusal.require(to - from + 1 >= Order.FEWEST, ErrorText.rangeTooShort(Order.FEWEST));
            return shuffled(
                    IntStream.rangeClosed(from, to)
                            .boxed()
                            .flatMap(position ->
                                    shuffled(about(position), random).stream().limit(1))
                            .toList(),
                    random);
        }

        @Override
        public List<Question> fillers(Deck deck) {
            return IntStream.rangeClosed(from, to)
                    .boxed()
                    .flatMap(position -> about(position).stream())
                    .toList();
        }

        private List<Question> about(int position) {
            return asks.stream()
                    .map(ask -> new Question(ask, position))
                    .filter(question -> question.within(from, to))
                    .toList();
        }
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> mixed = new ArrayList<>(items);
        Collections.shuffle(mixed, random);
        return mixed;
    }
}
