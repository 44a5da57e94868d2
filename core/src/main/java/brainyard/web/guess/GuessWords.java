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
import brainyard.text.GuessText;
import brainyard.text.Message;
import brainyard.text.TimeWords;
import brainyard.web.cards.CardArt;
import brainyard.web.game.Standing;
import brainyard.web.game.TablePage;
import gg.jte.Content;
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
    public static Message score(int points) {
        return points < 0 ? GuessText.scoreLoss(-points) : GuessText.scoreGain(points);
    }

    /** "Pile A". */
    public static Message pile(int pile) {
        return GuessText.pile(GuessText.pileLetter(pile));
    }

    /** "Pile A, position 7?" */
    public static Message question(Place place) {
        return GuessText.askQuestion(GuessText.pileLetter(place.pile()), place.position());
    }

    /** "The dealt card is a 7", "Ana dealt a queen: 12". */
    public static Message dealt(TableView<GuessView> table) {
        Rank rank = requireNonNull(table.state().dealt()).rank();
        boolean numbered = rank != Rank.ACE && !CardArt.court(rank);
        return table.alone() || table.separate()
                ? GuessText.askDealt(numbered, rank.number(), rank.spoken())
                : GuessText.askDealtBy(
                        table.name(requireNonNull(table.state().dealer())), numbered, rank.number(), rank.spoken());
    }

    /** "It is the 9 of diamonds, not the queen of hearts." */
    public static Message truth(GuessView.ShownCard verdict) {
        CardOrRank guess = verdict.guess();
        return guess == null || verdict.right()
                ? GuessText.verdictCard(verdict.card().spoken())
                : GuessText.verdictCardNotGuess(verdict.card().spoken(), guess.spoken());
    }

    /** Recalls the last card shown while the next is asked: "Pile A was…" within one deal, and otherwise "Card 7 was…". */
    public static Message earlier(GuessView.ShownCard last, Place asked, Content card) {
        return asked.pile() > 0
                ? GuessText.askEarlierPile(card, GuessText.pileLetter(last.pile()))
                : GuessText.askEarlierPosition(card, last.position());
    }

    /** "12 tries left". There is no seat once a game on a shared device is over. */
    public static Message triesLeft(GuessView view, @Nullable Integer seat) {
        if (seat != null && view.resigned().get(seat)) {
            return GuessText.askWatching();
        }
        return GuessText.askTriesLeft(seat == null ? 0 : view.triesLeft().get(seat));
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

    private static Message unplaced(TableView<GuessView> table, int seat) {
        TableView.SeatView player = table.seats().get(seat);
        if (table.state().resigned().get(seat)) {
            return departure(player);
        }
        boolean awaited = player.is(SeatStatus.AWAITED);
        return switch (table.state().phase()) {
            case FACEDOWN, STUDY ->
                !awaited
                        ? GuessText.seatReady()
                        : player.n() == 0 ? GuessText.seatNotBegun() : GuessText.seatStudying();
            case DEAL -> awaited && !table.open() ? GuessText.seatDealing() : GuessText.seatReady();
            case GUESS -> awaited ? GuessText.seatThinking() : GuessText.seatAnswered();
            case OVER -> GuessText.seatNoAnswers();
        };
    }

    /** "9 right in 13 tries, ranks only", once the game is over. */
    public static Message record(TableView<GuessView> table, int seat) {
        GuessView view = table.state();
        List<GuessView.ShownCard> made = view.guesses().orElseThrow().get(seat);
        long right = made.stream().filter(GuessView.ShownCard::right).count();
        List<Message> facts = new ArrayList<>();
        facts.add(made.isEmpty() ? GuessText.endingNoAnswers() : GuessText.endingRecord(right, made.size()));
        if (view.resigned().get(seat)) {
            facts.add(departure(table.seats().get(seat)));
        }
        if (view.rankOnly().contains(seat)) {
            facts.add(GuessText.difficultyRanksOnly());
        }
        return Message.series(facts);
    }

    /** How a player who has resigned came to leave the game. */
    public static Message departure(TableView.SeatView player) {
        return Standing.fate(player).orElse(GuessText.seatGaveUp());
    }

    /** "Waiting for Ben to deal". */
    public static Message waiting(TablePage<GuessView> page) {
        TableView<GuessView> table = page.table();
        if (table.state().phase() != Phase.DEAL) {
            return GuessText.waitingPlayers(page.awaited());
        }
        int dealer = requireNonNull(table.state().dealer());
        return table.mine(dealer) ? GuessText.waitingOwnDeal() : GuessText.waitingDealer(table.name(dealer));
    }

    /** What moving the table on would do. */
    public static Message advance(GuessView view) {
        return switch (view.phase()) {
            case FACEDOWN, STUDY -> GuessText.advanceEndStudy();
            case DEAL -> GuessText.advanceDeal();
            case GUESS, OVER -> GuessText.advanceShow();
        };
    }

    /** The heading over the piles before they are turned up. */
    public static Message laidOut(GuessView view) {
        return level(view).map(ProgressWords::level).orElse(GuessText.studyLaidOut());
    }

    /** What the goose says while the piles are laid out and studied. */
    public static Message encouragement(GuessView view) {
        Optional<Integer> clock = view.settings().studySeconds();
        if (view.phase() == Phase.STUDY) {
            return clock.isPresent() ? GuessText.gooseDuringTimed() : GuessText.gooseDuring();
        }
        return clock.map(TimeWords::clock).map(GuessText::gooseBeforeTimed).orElse(GuessText.gooseBefore());
    }

    /** Present for a game on the training ladder. */
    public static Optional<Level> level(GuessView view) {
        return Ladder.levelOf(view.settings()).filter(level -> view.training());
    }

    /** What a screen reader says after each move. */
    public static Message announcement(TableView<GuessView> table) {
        return Message.sentences(List.of(lastTry(table), whatIsNext(table)));
    }

    private static Message lastTry(TableView<GuessView> table) {
        GuessView.ShownCard last = table.state().last();
        if (last == null) {
            return Message.NONE;
        }
        Integer seat = last.seat();
        return seat == null
                ? truth(last)
                : Message.sentences(List.of(
                        GuessText.sayVerdict(last.right()),
                        truth(last),
                        GuessText.sayScore(
                                table.name(seat), score(table.state().scores().get(seat)))));
    }

    private static Message whatIsNext(TableView<GuessView> table) {
        GuessView view = table.state();
        return switch (view.phase()) {
            case FACEDOWN -> GuessText.sayLaidOut();
            case STUDY ->
                view.faceUp()
                        ? Message.sentences(List.of(GuessText.sayFaceUp(), encouragement(view)))
                        : GuessText.sayWaiting();
            case DEAL -> GuessText.sayDealer(table.name(requireNonNull(view.dealer())));
            case GUESS ->
                view.apart().flatMap(GuessView.SeparateState::answer).isPresent()
                        ? GuessText.sayWaiting()
                        : GuessText.sayQuestion(dealt(table), question(requireNonNull(view.ask())));
            case OVER -> GuessText.sayOver();
        };
    }
}
