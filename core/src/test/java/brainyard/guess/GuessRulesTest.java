package brainyard.guess;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Rank;
import brainyard.cards.Suit;
import brainyard.game.Match;
import brainyard.json.Json;
import brainyard.support.Playing;
import brainyard.support.Quoted;
import brainyard.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessRulesTest {
    private Playing<GuessMove, GuessView> game;
    private List<List<Card>> piles;

    private void layOut(int pileCount, Cut cut, int seats) {
        layOut("{'piles': %d, 'cut': '%s'}".formatted(pileCount, Words.slug(cut)), seats);
    }

    private void layOut(String options, int seats) {
        game = new Playing<>(
                new GuessGame(), Json.read(Quoted.json(options), GuessGame.Options.class, "options"), seats);
    }

    private void studied(String options, int seats) {
        layOut(options, seats);
        piles = game.play(seats - 1, new GuessMove.Look()).piles();
        game.play(0, new GuessMove.Ready());
    }

    private void studied(int pileCount, int seats) {
        studied("{'piles': " + pileCount + "}", seats);
    }

    private GuessView answer(boolean right) {
        Place ask = game.view().ask();
        Card card = piles.get(ask.pile())
                .get((right ? ask.position() - 1 : ask.position())
                        % piles.get(0).size());
        return game.play(game.view().dealer(), GuessMove.Guess.of(card));
    }

    private GuessView deal() {
        return game.play(game.view().dealer(), new GuessMove.Deal());
    }

    /** Returns the dealers in order. */
    private List<Integer> playOut(IntPredicate seatIsRight) {
        List<Integer> dealers = new ArrayList<>();
        while (!game.match().finished()) {
            int dealer = deal().dealer();
            dealers.add(dealer);
            piles.forEach(pile -> answer(seatIsRight.test(dealer)));
        }
        return dealers;
    }

    @Test
    void thePilesAreFaceUpOnlyWhileStudiedAndAtTheEnd() {
        layOut(2, Cut.FAIR, 1);
        assertFaceDown();
        piles = game.play(0, new GuessMove.Look()).piles();
        assertThat(piles)
                .hasSize(2)
                .allSatisfy(pile -> assertThat(pile).hasSize(13).doesNotContainNull());
        assertThat(game.match().view(Set.of()).piles())
                .allSatisfy(pile -> assertThat(pile).containsOnlyNulls());
        game.play(0, new GuessMove.Ready());
        assertFaceDown();
        game.assertRefused(0, new GuessMove.Look(), "stay face down");
        playOut(seat -> true);
        assertThat(game.view().piles()).isEqualTo(piles);
    }

    private void assertFaceDown() {
        assertThat(game.view().piles())
                .allSatisfy(pile -> assertThat(pile).hasSize(13).containsOnlyNulls());
    }

    @Test
    void theDealtRankNamesThePositionInEachPileInTurn() {
        studied(3, 1);
        int position = deal().dealt().rank().number();
        for (int pile = 0; pile < 3; pile++) {
            assertThat(game.view().ask()).isEqualTo(new Place(pile, position));
            answer(true);
        }
        assertThat(game.view().phase()).isEqualTo(Phase.DEAL);
    }

    @Test
    void rightScoresOneAndWrongLosesOneAndTheTrueCardShowsUntilTheNextMove() {
        studied(2, 1);
        int position = deal().ask().position();
        GuessView right = answer(true);
        assertThat(right.scores()).containsExactly(1);
        assertThat(right.last().card()).isEqualTo(piles.get(0).get(position - 1));
        GuessView wrong = answer(false);
        assertThat(wrong.scores()).containsExactly(0);
        assertThat(wrong.last().card()).isEqualTo(piles.get(1).get(position - 1));
        assertThat(wrong.last().right()).isFalse();
        assertThat(deal().last()).isNull();
    }

    @Test
    void theRightRankInAnotherSuitIsWrong() {
        studied(1, 1);
        Card card = piles.get(0).get(deal().ask().position() - 1);
        Suit other = card.suit() == Suit.CLUBS ? Suit.SPADES : Suit.CLUBS;
        assertThat(game.play(0, GuessMove.Guess.of(new Card(card.rank(), other)))
                        .scores())
                .containsExactly(-1);
    }

    @ParameterizedTest
    @CsvSource({"1,1,13", "2,1,26", "3,1,39", "1,2,6", "2,3,8", "1,4,3", "3,5,6", "3,6,6"})
    void playersDealInTurnAndGetTheSameNumberOfTries(int pileCount, int seats, int triesEach) {
        studied(pileCount, seats);
        assertThat(game.view().triesLeft()).containsOnly(triesEach);
        List<Integer> dealers = playOut(seat -> true);
        assertThat(dealers)
                .isEqualTo(IntStream.range(0, dealers.size())
                        .mapToObj(deal -> deal % seats)
                        .toList());
        assertThat(game.view().tries()).hasSize(seats).containsOnly(triesEach);
        assertThat(game.view().triesLeft()).containsOnly(0);
        assertThat(game.match().winners()).hasSize(seats);
    }

    @Test
    void movesOutOfTurnOrOrderAreRefused() {
        layOut(1, Cut.PLAIN, 2);
        game.assertRefused(0, new GuessMove.Deal(), "study them first");
        studied(1, 2);
        game.assertRefused(1, new GuessMove.Deal(), "another player's turn");
        game.assertRefused(0, GuessMove.Guess.of(Card.parse("AS")), "Deal a card");
        deal();
        game.assertRefused(1, GuessMove.Guess.of(Card.parse("AS")), "another player's turn");
        game.assertRefused(0, new GuessMove.Deal(), "Make your guess");
    }

    @Test
    void theHighestScoreWins() {
        studied(1, 3);
        playOut(seat -> seat == 1);
        assertThat(game.view().scores()).containsExactly(-4, 4, -4);
        assertThat(game.match().winners()).containsExactly(1);
    }

    @Test
    void aPlayerWhoResignsIsSkippedAndCannotWin() {
        studied(2, 3);
        deal();
        answer(true);
        game.play(0, new GuessMove.Resign());
        game.assertRefused(0, new GuessMove.Resign(), "has given up");
        assertThat(playOut(seat -> false)).containsExactly(1, 2, 1, 2, 1, 2, 1, 2);
        assertThat(game.view().scores()).containsExactly(1, -8, -8);
        assertThat(game.match().winners()).containsExactly(1, 2);
    }

    @Test
    void theGameEndsWithNoWinnerIfNobodyIsLeft() {
        layOut(1, Cut.FAIR, 2);
        game.play(0, new GuessMove.Resign());
        assertThat(game.view().phase()).isEqualTo(Phase.FACEDOWN);
        game.play(1, new GuessMove.Resign());
        assertThat(game.match().finished()).isTrue();
        assertThat(game.match().winners()).isEmpty();
    }

    @Test
    void everyTryIsInThePlayersResultAtOnce() {
        studied(1, 1);
        int position = deal().ask().position();
        answer(true);
        Card card = piles.get(0).get(position - 1);
        GuessResult result = (GuessResult) game.match().result(0).orElseThrow();
        assertThat(result.tries()).containsExactly(new Try(0, position, card, CardOrRank.of(card), 1000));
        assertThat(result.studyMillis()).isEqualTo(1000);
        assertThat(result.finalScore()).isEmpty();
        playOut(seat -> true);
        assertThat(game.match().result(0).orElseThrow().finalScore()).hasValue(13);
    }

    @ParameterizedTest
    @CsvSource({"4, 1, 4", "4, 4, 1", "7, 2, 3", "12, 5, 2"})
    void shorterPilesHaveADealingPileToMatch(int positions, int seats, int dealsEach) {
        studied("{'piles': 2, 'positions': " + positions + "}", seats);
        assertThat(piles).allSatisfy(pile -> assertThat(pile).hasSize(positions));
        playOut(seat -> true);
        assertThat(game.view().scores()).containsOnly(2 * dealsEach);
    }

    @Test
    void aSeatThatGuessesRanksOnlyIsJudgedOnTheRankAndHasADifficultyOfItsOwn() {
        studied("{'piles': 2, 'rankOnly': [0]}", 2);
        int index = deal().ask().position() - 1;
        game.play(
                0,
                new GuessMove.Guess(
                        Optional.empty(), Optional.of(piles.get(0).get(index).rank()), Optional.empty()));
        Card card = piles.get(1).get(index);
        game.play(0, GuessMove.Guess.of(new Card(card.rank(), card.suit() == Suit.CLUBS ? Suit.SPADES : Suit.CLUBS)));
        assertThat(game.view().scores()).containsExactly(2, 0);
        deal();
        game.assertRefused(
                1, new GuessMove.Guess(Optional.empty(), Optional.of(Rank.ACE), Optional.empty()), "Name the suit too");
        answer(true);
        assertThat(IntStream.of(0, 1).mapToObj(seat ->
                        (GuessResult) game.match().result(seat).orElseThrow()))
                .map(result -> result.difficulty().rankOnly())
                .containsExactly(true, false);
    }

    @Test
    void theStudyClockTurnsThePilesDownWithNobodyMoving() {
        layOut("{'studySeconds': 30}", 1);
        Instant end = game.play(0, new GuessMove.Look()).studyEndsAt().orElseThrow();
        assertThat(game.match().at(end.minusMillis(1)).view(Set.of(0)).piles().get(0))
                .doesNotContainNull();
        assertThat(game.match().at(end).view(Set.of(0)).piles().get(0)).containsOnlyNulls();

        Instant late = end.plusSeconds(100);
        assertThat(game.match().play(0, new GuessMove.Ready(), late).orRefuse())
                .isEqualTo(game.match().at(late));
        Match<GuessMove, GuessView> answered = game.match()
                .play(0, new GuessMove.Deal(), late)
                .orRefuse()
                .play(0, GuessMove.Guess.of(Card.parse("AS")), late)
                .orRefuse();
        assertThat(((GuessResult) answered.result(0).orElseThrow()).studyMillis())
                .isEqualTo(30_000);
    }
}
