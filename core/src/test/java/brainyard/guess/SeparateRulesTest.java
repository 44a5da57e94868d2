package brainyard.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brainyard.cards.Card;
import brainyard.game.Match;
import brainyard.game.SeatStatus;
import brainyard.game.Seating;
import brainyard.game.TableEvent;
import brainyard.support.Playing;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guess What? with a device each. */
class SeparateRulesTest {
    private static final TableEvent ADVANCE = new TableEvent.Advance(Optional.empty());
    private static final Settings TWO_SHORT_PILES = new Settings(2, 4, Cut.FAIR, Optional.empty());

    private Playing<GuessMove, GuessView> game;
    private List<List<Card>> piles;

    private void layOut(Settings settings, int seats) {
        game = new Playing<>(new GuessGame(), settings.asOptions(List.of(), false), Seating.SEPARATE, seats);
    }

    private void studied(int seats) {
        layOut(TWO_SHORT_PILES, seats);
        for (int seat = 0; seat < seats; seat++) {
            game.play(seat, new GuessMove.Look());
            piles = seenBy(seat).piles();
            game.play(seat, new GuessMove.Ready());
        }
    }

    private GuessView seenBy(int seat) {
        return game.match().view(Set.of(seat));
    }

    private List<SeatStatus> doings() {
        return IntStream.range(0, game.view().scores().size())
                .mapToObj(game.match()::doing)
                .toList();
    }

    private int deal() {
        int dealer = game.view().dealer();
        game.play(dealer, new GuessMove.Deal());
        return dealer;
    }

    private GuessMove.Guess guess(boolean right) {
        Place ask = game.view().ask();
        return GuessMove.Guess.of(piles.get(ask.pile())
                .get((ask.position() - (right ? 1 : 0)) % piles.get(0).size()));
    }

    private GuessResult result(int seat) {
        return (GuessResult) game.match().result(seat).orElseThrow();
    }

    @Test
    void eachStudiesAtTheirOwnPaceAndTheFirstDealWaitsForAllAndClosesTheTable() {
        layOut(TWO_SHORT_PILES, 1);
        game.play(0, new GuessMove.Look());
        game.handle(TableEvent.Join.PLAIN);
        assertThat(seenBy(0).faceUp()).isTrue();
        assertThat(seenBy(1).faceUp()).isFalse();
        assertThat(seenBy(1).phase()).isEqualTo(Phase.FACEDOWN);
        game.assertRefused(
                1, new GuessMove.Ready(), Phase.FACEDOWN.whatComesNext().toString());

        game.play(0, new GuessMove.Ready());
        assertThat(seenBy(0).faceUp()).isFalse();
        assertThat(seenBy(0).phase()).isEqualTo(Phase.STUDY);
        assertThat(doings()).containsExactly(SeatStatus.READY, SeatStatus.AWAITED);
        game.assertRefused(0, new GuessMove.Deal(), "Wait until everyone is ready");

        game.play(1, new GuessMove.Look());
        game.play(1, new GuessMove.Ready());
        assertThat(doings()).containsExactly(SeatStatus.AWAITED, SeatStatus.READY);
        game.assertRefused(1, new GuessMove.Deal(), "another player's turn");
        assertThat(game.match().open()).isTrue();
        deal();
        assertThat(game.match().open()).isFalse();
    }

    @Test
    void anAnswerIsSecretAndCountsForNothingUntilAllHaveAnswered() {
        studied(2);
        deal();
        GuessMove.Guess right = guess(true);
        game.play(0, right);
        assertThat(seenBy(0).apart().orElseThrow().answer()).hasValue(right.answer());
        assertThat(seenBy(1).apart().orElseThrow().answer()).isEmpty();
        assertThat(seenBy(0).last()).isNull();
        assertThat(game.view().scores()).containsExactly(0, 0);
        assertThat(game.match().result(0)).isEmpty();
        assertThat(game.view().guesses()).isEmpty();
        assertThat(doings()).containsExactly(SeatStatus.READY, SeatStatus.AWAITED);
        game.assertRefused(0, right, "You have answered");

        assertThat(game.play(1, guess(false)).outcome()).isEmpty();
        assertThat(game.view().scores()).containsExactly(1, -1);
        assertThat(game.view().ask().pile()).isEqualTo(1);
        assertThat(seenBy(0).last().right()).isTrue();
        assertThat(seenBy(1).last().right()).isFalse();
        assertThat(game.match().view(Set.of()).last().guess()).isNull();
        assertThat(game.view().triesLeft()).containsExactly(7, 7);
    }

    @Test
    void everyoneAnswersEveryTryAndTheDealGoesRound() {
        studied(3);
        for (int dealt = 0; dealt < 4; dealt++) {
            assertThat(game.view().triesLeft()).containsOnly(8 - 2 * dealt);
            assertThat(game.match().winners()).isEmpty();
            assertThat(deal()).isEqualTo(dealt % 3);
            assertThat(game.view().triesLeft()).containsOnly(8 - 2 * dealt);
            assertThat(game.view().ask().position())
                    .isEqualTo(game.view().dealt().rank().number());
            for (int answers = 0; answers < 2 * 3; answers++) {
                game.play(answers % 3, guess(answers % 3 == 1));
            }
        }
        assertThat(game.view().scores()).containsExactly(-8, 8, -8);
        assertThat(game.match().winners()).containsExactly(1);
        assertThat(game.match().view(Set.of()).piles()).isEqualTo(piles);
        assertThat(game.view().guesses().orElseThrow().get(1)).hasSize(8).allMatch(GuessView.ShownCard::right);
        assertThat(game.match().reply(Set.of(2), 2).outcome())
                .hasValue(seenBy(2).last());
        assertThat(doings()).containsOnly(SeatStatus.DONE);
        game.assertRefused(0, new GuessMove.Resign(), "This game is over");
    }

    @Test
    void movingOnEndsTheStudyThenDealsThenShowsTheCardAndAMissingAnswerScoresNothing() {
        layOut(TWO_SHORT_PILES, 2);
        piles = game.play(0, new GuessMove.Look()).piles();
        assertThat(game.handle(ADVANCE).phase()).isEqualTo(Phase.DEAL);
        assertThat(game.handle(ADVANCE).phase()).isEqualTo(Phase.GUESS);
        game.play(1, guess(true));
        assertThat(game.handle(ADVANCE).scores()).containsExactly(0, 1);
        while (!game.match().finished()) {
            game.handle(ADVANCE);
        }
        assertThat(result(1).unanswered()).hasValue(7);
        assertThat(result(1).finalScore()).hasValue(1);
        assertThat(result(1).studyMillis()).isZero();
        assertThatThrownBy(() -> game.handle(ADVANCE)).hasMessageContaining("Nobody is playing");
    }

    @Test
    void whatWasMeantForAnEarlierQuestionNeverLandsOnTheNext() {
        studied(2);
        deal();
        Optional<String> first = game.view().apart().map(GuessView.SeparateState::step);
        game.play(0, guess(true).at(first));
        game.handle(new TableEvent.Advance(first));
        game.assertRefused(1, guess(true).at(first), "too late");
        assertThatThrownBy(() -> game.handle(new TableEvent.Advance(first))).hasMessageContaining("already moved on");
    }

    @Test
    void nobodyWaitsForAPlayerWhoHasGone() {
        studied(3);
        game.handle(new TableEvent.Drop(0));
        assertThat(deal()).isEqualTo(1);
        game.play(1, guess(true));
        game.play(2, new GuessMove.Resign());
        assertThat(game.view().scores()).containsExactly(0, 1, 0);
        assertThat(game.view().triesLeft()).containsExactly(0, 7, 0);
        assertThat(doings()).containsExactly(SeatStatus.DONE, SeatStatus.AWAITED, SeatStatus.DONE);
        game.assertRefused(2, guess(true), "has given up");
        game.play(1, new GuessMove.Resign());
        assertThat(game.match().finished()).isTrue();
        assertThat(game.match().winners()).isEmpty();
        assertThat(result(1).complete()).isFalse();
    }

    @Test
    void theDealSkipsAPlayerWhoHasGone() {
        studied(3);
        game.handle(new TableEvent.Drop(1));
        deal();
        game.handle(ADVANCE);
        assertThat(game.handle(ADVANCE).dealer()).isEqualTo(2);
    }

    @Test
    void aTableThatEveryoneHasLeftEndsOnlyOnceItIsClosed() {
        layOut(TWO_SHORT_PILES, 1);
        game.play(0, new GuessMove.Resign());
        assertThat(game.match().finished()).isFalse();
        game.handle(new TableEvent.Close());
        assertThat(game.match().finished()).isTrue();
    }

    @Test
    void eachPlayersClockRunsFromWhenTheyLooked() {
        layOut(new Settings(1, 4, Cut.FAIR, Optional.of(30)), 2);
        assertThat(game.match().deadline()).isEmpty();
        game.play(1, new GuessMove.Look());
        game.play(0, new GuessMove.Look());
        Instant first = seenBy(1).studyEndsAt().orElseThrow();
        assertThat(game.match().deadline()).hasValue(first);
        assertThat(game.match().at(first.minusMillis(1))).isEqualTo(game.match());

        Match<GuessMove, GuessView> later = game.match().at(first);
        assertThat(later.view(Set.of(1)).faceUp()).isFalse();
        assertThat(later.view(Set.of(0)).faceUp()).isTrue();
        assertThat(later.deadline()).hasValue(first.plusSeconds(1));
        assertThat(game.match().play(1, new GuessMove.Ready(), first).orRefuse())
                .isEqualTo(later);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 7})
    void anEndKeepsTheScoresSoFarAndMakesNoWholeGameEvenInTheLastDeal(int tries) {
        studied(2);
        for (int made = 0; made <= tries; made++) {
            if (made % 2 == 0) {
                deal();
            }
            game.play(1, guess(true));
            if (made < tries) {
                game.play(0, guess(false));
            }
        }

        game.handle(new TableEvent.End());

        assertThat(game.match().finished()).isTrue();
        assertThat(game.view().scores()).containsExactly(-tries, tries);
        assertThat(game.match().winners()).isEqualTo(tries == 0 ? List.of() : List.of(1));
        assertThat(game.match().result(1).filter(result -> result.finalScore().isPresent()))
                .isEmpty();
    }
}
