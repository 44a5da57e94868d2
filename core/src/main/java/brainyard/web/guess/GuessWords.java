package brainyard.web.guess;

import static java.util.Objects.requireNonNull;

import brainyard.cards.CardOrRank;
import brainyard.cards.Rank;
import brainyard.game.SeatStatus;
import brainyard.guess.GuessView;
import brainyard.guess.Phase;
import brainyard.guess.Place;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.table.TableView;
import brainyard.text.TimeWords;
import brainyard.text.Words;
import brainyard.web.cards.CardArt;
import brainyard.web.game.Standing;
import brainyard.web.game.TablePage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Guess What? in sentences. */
public final class GuessWords {
    private GuessWords() {}

    /** "+4", "0", "−2". */
    public static String score(int points) {
        return points > 0 ? "+" + points : String.valueOf(points).replace('-', '−');
    }

    /** "Pile A, position 7?" */
    public static String question(Place place) {
        return "Pile " + Place.letter(place.pile()) + ", position " + place.position() + "?";
    }

    /** "The dealt card is a 7", "Ana dealt a queen: 12". */
    public static String dealt(TableView<GuessView> table) {
        Rank rank = requireNonNull(table.state().dealt()).rank();
        String dealer = table.name(requireNonNull(table.state().dealer()));
        String article = rank == Rank.ACE || rank == Rank.EIGHT ? "an " : "a ";
        String worth = rank == Rank.ACE || CardArt.court(rank) ? ": " + rank.number() : "";
        return (table.alone() || table.separate() ? "The dealt card is " : dealer + " dealt ")
                + article
                + rank.spoken()
                + worth;
    }

    /** "It is the 9 of diamonds, not the queen of hearts." */
    public static String truth(GuessView.ShownCard verdict) {
        CardOrRank guess = verdict.guess();
        return "It is the " + verdict.card().spoken()
                + (guess == null || verdict.right() ? "." : ", not the " + guess.spoken() + ".");
    }

    /** "Pile A, position 7 was the 9 of diamonds." */
    public static String whereItSat(GuessView.ShownCard shown) {
        return "Pile %s, position %d was the %s."
                .formatted(
                        Place.letter(shown.pile()),
                        shown.position(),
                        shown.card().spoken());
    }

    /** What to call the last card shown while the next is asked: "Pile A" within one deal, and otherwise "Card 7". */
    public static String earlier(GuessView.ShownCard last, Place asked) {
        return asked.pile() > 0 ? "Pile " + Place.letter(last.pile()) : "Card " + last.position();
    }

    /** "12 tries left". There is no seat once a game on a shared device is over. */
    public static String triesLeft(GuessView view, @Nullable Integer seat) {
        if (seat != null && view.resigned().get(seat)) {
            return "Watching";
        }
        return Words.count(seat == null ? 0 : view.triesLeft().get(seat), "try", "tries") + " left";
    }

    /** "right", "wrong", or "unanswered". */
    public static String outcome(GuessView.ShownCard verdict) {
        return verdict.guess() == null ? "unanswered" : verdict.right() ? "right" : "wrong";
    }

    /** Nobody has a place without a try, unless they have won by older rules. The others are listed by what they are doing. */
    public static List<Standing> standings(TableView<GuessView> table) {
        GuessView view = table.state();
        IntPredicate placed = seat -> !view.resigned().get(seat)
                && (view.tries().get(seat) > 0 || table.winners().contains(seat));
        return Standing.of(
                table.seats().size(),
                seat -> placed.test(seat) ? OptionalInt.of(view.scores().get(seat)) : OptionalInt.empty(),
                seat -> placed.test(seat) ? score(view.scores().get(seat)) : unplaced(table, seat));
    }

    private static String unplaced(TableView<GuessView> table, int seat) {
        TableView.SeatView player = table.seats().get(seat);
        if (table.state().resigned().get(seat)) {
            return departure(player);
        }

        boolean awaited = player.is(SeatStatus.AWAITED);
        return switch (table.state().phase()) {
            case FACEDOWN, STUDY -> !awaited ? "ready" : player.n() == 0 ? "not begun" : "studying";
            case DEAL -> awaited && !table.open() ? "dealing" : "ready";
            case GUESS -> awaited ? "thinking" : "answered";
            case OVER -> "no answers";
        };
    }

    /** "9 right in 13 tries, ranks only", once the game is over. */
    public static String record(TableView<GuessView> table, int seat) {
        GuessView view = table.state();
        List<GuessView.ShownCard> made = view.guesses().orElseThrow().get(seat);
        long right = made.stream().filter(GuessView.ShownCard::right).count();
        return (made.isEmpty() ? "No answers" : right + " right in " + Words.count(made.size(), "try", "tries"))
                + (view.resigned().get(seat) ? ", " + departure(table.seats().get(seat)) : "")
                + (view.rankOnly().contains(seat) ? ", ranks only" : "");
    }

    /** How a player who has resigned came to leave the game. */
    public static String departure(TableView.SeatView player) {
        return Standing.fate(player).map(Object::toString).orElse("gave up");
    }

    /** "Waiting for Ben to deal". */
    public static String waiting(TablePage<GuessView> page) {
        return "Waiting for " + page.awaited() + (page.table().state().phase() == Phase.DEAL ? " to deal" : "");
    }

    /** What moving the table on would do. */
    public static String advance(GuessView view) {
        return switch (view.phase()) {
            case FACEDOWN, STUDY -> "End the study";
            case DEAL -> "Deal for them";
            case GUESS, OVER -> "Show the card";
        };
    }

    /** The heading over the piles before they are turned up. */
    public static String laidOut(GuessView view) {
        return level(view)
                .map(level -> "Level " + level.number() + ": " + ProgressWords.settings(view.settings()))
                .orElse("Shuffled, cut and laid out");
    }

    /** What the goose says while the piles are laid out and studied. */
    public static String encouragement(GuessView view) {
        Optional<Integer> clock = view.settings().studySeconds();
        if (view.phase() == Phase.STUDY) {
            return clock.isPresent() ? "Quick, make up a silly story!" : "No rush. Make up a silly story!";
        }
        return clock.map(seconds -> "You will have " + TimeWords.clock(seconds) + " to study.")
                .orElse("Turn them up when you want to start.");
    }

    /** Present for a game on the training ladder. */
    public static Optional<Level> level(GuessView view) {
        return Ladder.levelOf(view.settings()).filter(level -> view.training());
    }

    /** What a screen reader says after each move. */
    public static String announcement(TableView<GuessView> table) {
        GuessView view = table.state();
        List<String> sentences = new ArrayList<>();
        GuessView.ShownCard last = view.last();
        if (last != null) {
            Integer seat = last.seat();
            sentences.add((seat == null ? "" : Words.capitalised(outcome(last)) + ". ") + truth(last));
            if (seat != null) {
                sentences.add(table.name(seat) + " has " + score(view.scores().get(seat)) + ".");
            }
        }
        sentences.add(
                switch (view.phase()) {
                    case FACEDOWN -> "The cards are laid face down.";
                    case STUDY ->
                        view.faceUp() ? "The cards are face up. " + encouragement(view) : "Waiting for the others.";
                    case DEAL -> "The cards are face down. " + table.name(requireNonNull(view.dealer())) + " deals.";
                    case GUESS ->
                        view.apart().flatMap(GuessView.SeparateState::answer).isPresent()
                                ? "Waiting for the others."
                                : dealt(table) + ". " + question(requireNonNull(view.ask()));
                    case OVER -> "That was the last try.";
                });
        return String.join(" ", sentences);
    }

    /** A lone player's score against their own best. */
    public static String againstBest(int score, OptionalInt earlierBest) {
        if (earlierBest.isEmpty()) {
            return "That is your first score at this difficulty. Can you beat it?";
        }
        int best = earlierBest.getAsInt();
        if (score == best) {
            return "That equals your best.";
        }
        return score > best
                ? "A new best! Your old best was " + score(best) + "."
                : "Your best is " + score(best) + ".";
    }
}
