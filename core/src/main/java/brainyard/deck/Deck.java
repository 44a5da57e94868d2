package brainyard.deck;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An order that a player is learning, and how far they have come. Notes and records are listed by position.
 *
 * @param notes empty text where there is none
 * @param days on which it was drilled
 */
public record Deck(String name, Order order, List<String> notes, List<CardRecord> records, List<LocalDate> days) {
    public static final int LONGEST_NAME = 60;
    public static final int LONGEST_NOTE = 200;

    private static final int MOST_ANSWERS = 200_000;

    public Deck {
        name = name.strip();
        notes = notes.stream().map(String::strip).toList();
        records = List.copyOf(records);
        days = days.stream().distinct().sorted().toList();
        Refusal.require(!name.isEmpty(), ErrorText.deckUnnamed());
        Refusal.requireText(FieldText.deckName(), name, LONGEST_NAME);
        Refusal.require(notes.size() == order.size(), ErrorText.notesNotOneEach());
        notes.forEach(note -> Refusal.requireText(FieldText.note(), note, LONGEST_NOTE));
    }

    public static Deck of(String name, Order order) {
        return new Deck(
                name,
                order,
                Collections.nCopies(order.size(), ""),
                Collections.nCopies(order.size(), CardRecord.NEW),
                List.of());
    }

    /** Refuses unless a deck's history may grow to this many answers. */
    public static void requireRoomFor(int answers) {
        if (answers > MOST_ANSWERS) {
            throw new Refusal(Refusal.Kind.FULL, ErrorText.deckHistoryFull(MOST_ANSWERS));
        }
    }

    public Deck renamed(String newName) {
        return new Deck(newName, order, notes, records, days);
    }

    /** Replaces the notes at these positions, and keeps the rest. */
    public Deck noted(Map<Integer, String> byPosition) {
        List<String> next = new ArrayList<>(notes);
        byPosition.forEach((position, note) -> {
            Refusal.requireRange(FieldText.notePosition(), position, 1, order.size());
            next.set(position - 1, note);
        });
        return new Deck(name, order, next, records, days);
    }

    /** The records follow from the answers alone, so a history can always rebuild them. Oldest first. */
    public Deck after(List<Recall> answers) {
        List<CardRecord> next = new ArrayList<>(records);
        for (Recall recall : answers) {
            Question question = recall.question();
            Refusal.require(question.within(1, order.size()), ErrorText.answerOutsideDeck());
            recall.answer().ifPresent(given -> question.read(given, order));
            int index = recall.position() - 1;
            next.set(index, next.get(index).after(recall.right(order), recall.millis(), recall.day()));
        }
        return new Deck(
                name,
                order,
                notes,
                next,
                Stream.concat(days.stream(), answers.stream().map(Recall::day)).toList());
    }

    public String note(int position) {
        return notes.get(position - 1);
    }

    public CardRecord record(int position) {
        return records.get(position - 1);
    }

    public int answers() {
        return records.stream().mapToInt(CardRecord::answers).sum();
    }

    public int count(Strength strength) {
        return positions(record -> record.strength() == strength).size();
    }

    public List<Integer> positions(Predicate<CardRecord> wanted) {
        return IntStream.rangeClosed(1, order.size())
                .filter(position -> wanted.test(record(position)))
                .boxed()
                .toList();
    }

    public List<Integer> due(LocalDate day) {
        return positions(record -> record.dueBy(day));
    }

    public Optional<LocalDate> nextDue() {
        return records.stream().flatMap(record -> record.due().stream()).min(Comparator.naturalOrder());
    }

    /** The lesson with the first card that has never been asked. */
    public Optional<Plan.Lesson> nextLesson() {
        return positions(record -> record.answers() == 0).stream().findFirst().map(Plan.Lesson::new);
    }
}
