package brainyard.player;

import static java.util.Comparator.comparing;

import brainyard.deck.Deck;
import brainyard.deck.Order;
import brainyard.deck.Recall;
import brainyard.deck.Study;
import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A deck in a player's file. Its schedule is not in the file, since the answers rebuild it. */
public record ExportedDeck(String id, String name, Order cards, Map<Integer, String> notes, List<Recall> answers) {
    public ExportedDeck {
        Refusal.requireText(FieldText.exportId(), id, Export.LONGEST_ID);
        answers = answers.stream().distinct().sorted(comparing(Recall::at)).toList();
        // Checks the name, notes and answers against the cards.
        deck(name, cards, notes, answers);
    }

    private static Deck deck(String name, Order cards, Map<Integer, String> notes, List<Recall> answers) {
        return Deck.of(name, cards).noted(notes).after(answers);
    }

    static ExportedDeck of(WholeDeck stored) {
        Deck deck = Json.readStored(stored.state(), Study.class).deck();
        Map<Integer, String> notes = new TreeMap<>();
        IntStream.rangeClosed(1, deck.order().size())
                .filter(position -> !deck.note(position).isEmpty())
                .forEach(position -> notes.put(position, deck.note(position)));
        return new ExportedDeck(
                stored.origin(),
                deck.name(),
                deck.order(),
                notes,
                stored.answers().stream()
                        .map(answer -> Json.readStored(answer, Recall.class))
                        .toList());
    }

    /** The answers of both copies are kept. Where their names or notes differ, the player's own copy wins. */
    public WholeDeck mergedInto(Optional<WholeDeck> stored) {
        ExportedDeck merged = stored.map(ExportedDeck::of).map(this::addedTo).orElse(this);
        Deck deck = deck(merged.name, cards, merged.notes, merged.answers);
        Study study = stored.map(own ->
                        Json.readStored(own.state(), Study.class).with(deck).next())
                .orElseGet(() -> Study.of(deck));
        return new WholeDeck(
                id, Json.write(study), merged.answers.stream().map(Json::write).toList());
    }

    private ExportedDeck addedTo(ExportedDeck own) {
        if (!own.cards.equals(cards)) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.deckDiffers(own.name));
        }
        Map<Integer, String> allNotes = new TreeMap<>(notes);
        allNotes.putAll(own.notes);
        List<Recall> both =
                Stream.concat(own.answers.stream(), answers.stream()).distinct().toList();
        if (both.size() > own.answers.size()) {
            Deck.requireRoomFor(both.size());
        }
        return new ExportedDeck(id, own.name, cards, allNotes, both);
    }
}
