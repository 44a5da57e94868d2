package brainyard.deck;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A run of questions. A missed one comes back a little later, until it is answered right.
 *
 * @param queue the first is the one now asked
 * @param askedAt empty while a correction is shown
 */
public record Drill(
        Plan plan,
        List<Question> queue,
        Optional<Instant> askedAt,
        Optional<Instant> endsAt,
        Score score,
        Optional<Recall> last) {
    private static final int QUESTIONS_BEFORE_RETURN = 3;
    private static final Duration BREAK_AFTER = Duration.ofMinutes(1);

    /** How the drill has gone. Each missed position is listed once. */
    public record Score(int answered, int right, long millis, List<Integer> missed) {
        Score plus(Recall recall, boolean correct) {
            return new Score(
                    answered + 1,
                    right + (correct ? 1 : 0),
                    millis + recall.millis(),
                    correct
                            ? missed
                            : Stream.concat(missed.stream(), Stream.of(recall.position()))
                                    .distinct()
                                    .sorted()
                                    .toList());
        }
    }

    static Drill start(Plan plan, Deck deck, ZonedDateTime now, Random random) {
        Optional<Integer> seconds = plan instanceof Plan.Practice practice ? practice.seconds() : Optional.empty();
        return new Drill(
                plan,
                plan.round(deck, now.toLocalDate(), random),
                Optional.of(now.toInstant()),
                seconds.map(now.toInstant()::plusSeconds),
                new Score(0, 0, 0, List.of()),
                Optional.empty());
    }

    public boolean finished(Instant now) {
        return queue.isEmpty() || endsAt.filter(end -> !now.isBefore(end)).isPresent();
    }

    /** When the open question will have waited so long that the player must have left. A clock allows no break. */
    public Optional<Instant> breakAt() {
        return askedAt.filter(asked -> endsAt.isEmpty() && !queue.isEmpty()).map(asked -> asked.plus(BREAK_AFTER));
    }

    Recall recall(Optional<String> typed, Order order, ZonedDateTime now) {
        Instant asked = askedAt.orElseThrow(() -> Refusal.againstRules(ErrorText.noOpenQuestion()));
        Question question = queue.get(0);
        long millis = Duration.between(asked, now.toInstant()).toMillis();
        return new Recall(
                now.toInstant(),
                now.toLocalDate(),
                question.ask(),
                question.position(),
                typed.map(text -> question.read(text, order)),
                (int) Math.max(0, Math.min(millis, Recall.LONGEST_MILLIS)));
    }

    Drill after(Recall recall, Deck deck, Random random) {
        boolean right = recall.right(deck.order());
        List<Question> next = new ArrayList<>(queue.subList(1, queue.size()));
        if (!right) {
            next.add(Math.min(QUESTIONS_BEFORE_RETURN, next.size()), recall.question());
        }
        if (next.isEmpty() && endsAt.isPresent()) {
            next.addAll(plan.round(deck, recall.day(), random));
        }
        if (!next.isEmpty() && next.get(0).position() == recall.position()) {
            putAnotherFirst(next, recall.question(), deck, random);
        }
        return new Drill(
                plan,
                List.copyOf(next),
                Optional.of(recall.at()).filter(at -> right),
                endsAt,
                score.plus(recall, right),
                Optional.of(recall));
    }

    /** Another card if the player knows one, or at least the same card the other way round. */
    private void putAnotherFirst(List<Question> next, Question asked, Deck deck, Random random) {
        Predicate<Question> otherCard = question -> question.position() != asked.position();
        Optional<Question> waiting = next.stream().filter(otherCard).findFirst();
        List<Question> fillers = plan.fillers(deck).stream().filter(otherCard).toList();
        if (waiting.isPresent()) {
            next.remove(waiting.get());
            next.add(0, waiting.get());
        } else if (!fillers.isEmpty()) {
            next.add(0, fillers.get(random.nextInt(fillers.size())));
        } else if (next.get(0).equals(asked)) {
            next.add(0, new Question(asked.ask() == Ask.CARD ? Ask.POSITION : Ask.CARD, asked.position()));
        }
    }

    Drill asking(Instant now) {
        return new Drill(plan, queue, Optional.of(now), endsAt, score, last);
    }

    Drill stopped() {
        return new Drill(plan, List.of(), Optional.empty(), Optional.empty(), score, last);
    }
}
