package brainyard.table;

import brainyard.cards.Card;
import brainyard.game.Seating;
import brainyard.guess.Cut;
import brainyard.guess.GuessGame;
import brainyard.guess.GuessMove;
import brainyard.guess.GuessView;
import brainyard.guess.Layout;
import brainyard.guess.Phase;
import brainyard.guess.Settings;
import brainyard.support.Lives;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

class GuessContractTest extends GameContract<GuessGame.Setup, GuessMove, GuessView> {
    @Override
    GuessGame game() {
        return new GuessGame();
    }

    @Override
    GuessGame.Setup randomSetup(Seating seating, int seats, Random random) {
        Cut cut = random.nextBoolean() ? Cut.FAIR : Cut.PLAIN;
        int positions = cut == Cut.PLAIN ? 13 : random.nextInt(Math.max(4, seats), 14);
        Settings settings = new Settings(
                random.nextInt(1, 4), positions, cut, Optional.of(600).filter(clock -> random.nextBoolean()));
        return game().setUp(settings.asOptions(List.of(), false), seating, seats, random);
    }

    @Override
    boolean waitsForTurns() {
        return true;
    }

    @Override
    List<GuessMove> offered(TableView<GuessView> table, int seat, Random random) {
        GuessView view = table.state();
        if (view.resigned().get(seat)) {
            return List.of();
        }
        boolean awaited = table.separate()
                ? table.awaited().contains(seat)
                : view.dealer() == seat || view.phase() == Phase.FACEDOWN || view.phase() == Phase.STUDY;
        GuessMove next = switch (view.phase()) {
            case FACEDOWN -> new GuessMove.Look();
            case STUDY -> new GuessMove.Ready();
            case DEAL -> new GuessMove.Deal();
            case GUESS, OVER -> anyGuess(random);
        };
        return awaited ? List.of(resignation(), next) : List.of(resignation());
    }

    private static GuessMove anyGuess(Random random) {
        return GuessMove.Guess.of(Card.DECK.get(random.nextInt(Card.DECK.size())));
    }

    /**
     * Renames every card that is not in sight, in the piles and the guesses alike. Reorders what is yet to be dealt,
     * and changes other players' answers to the open question, right or wrong.
     */
    @Override
    Log<GuessGame.Setup, GuessMove> withOtherSecrets(
            Log<GuessGame.Setup, GuessMove> log, TableView<GuessView> seen, Random random) {
        Layout layout = log.setup().layout();
        GuessView view = seen.state();
        List<Card> hidden = new ArrayList<>(Card.DECK);
        if (view.faceUp()) {
            layout.piles().forEach(hidden::removeAll);
        }
        Stream.concat(
                        Stream.ofNullable(view.last()).flatMap(last -> Stream.of(last.card(), last.guess())),
                        view.apart().flatMap(GuessView.SeparateState::answer).stream())
                .filter(Objects::nonNull)
                .forEach(inSight -> hidden.remove(Card.parse(inSight.toString())));
        Collections.shuffle(hidden, random);
        UnaryOperator<Card> renamed =
                card -> hidden.contains(card) ? hidden.get((hidden.indexOf(card) + 1) % hidden.size()) : card;
        List<List<Card>> piles = layout.piles().stream()
                .map(pile -> pile.stream().map(renamed).toList())
                .toList();

        List<Card> dealing = new ArrayList<>(layout.dealing());
        int dealt = dealsSoFar(view, log);
        Collections.shuffle(dealing.subList(dealt, dealing.size()), random);

        int[] guessesMade = new int[log.seats()];
        List<Move<GuessMove>> moves = new ArrayList<>();
        for (Move<GuessMove> made : log.moves()) {
            GuessMove move = made.move();
            if (move instanceof GuessMove.Guess guess) {
                boolean secret = ++guessesMade[made.seat()] > view.tries().get(made.seat())
                        && !seen.mine(made.seat())
                        && view.ask() != null;
                move = GuessMove.Guess.of(
                        secret
                                ? Lives.truth(view.ask(), piles)
                                : renamed.apply(guess.card().orElseThrow()));
            }
            moves.add(new Move<>(made.seat(), move));
        }
        return log.with(
                new GuessGame.Setup(
                        log.setup().settings(), List.of(), false, Optional.empty(), new Layout(piles, dealing)),
                moves);
    }

    /** With a device each the host may have dealt, so the log's own deals are not all of them. */
    private static int dealsSoFar(GuessView view, Log<GuessGame.Setup, GuessMove> log) {
        return view.apart()
                .map(apart -> apart.step().equals("study")
                        ? 0
                        : Integer.parseInt(apart.step().split("-", -1)[1]))
                .orElse((int) log.moves().stream()
                        .filter(made -> made.move() instanceof GuessMove.Deal)
                        .count());
    }
}
