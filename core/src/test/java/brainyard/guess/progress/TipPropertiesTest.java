package brainyard.guess.progress;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.cards.CardOrRank;
import brainyard.cards.Pile;
import brainyard.guess.Difficulty;
import brainyard.guess.GuessResult;
import brainyard.guess.Place;
import brainyard.guess.Try;
import brainyard.support.Lives;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the tip says of made-up players, each with a seed, a difficulty and a number of games of their own. */
class TipPropertiesTest {
    private static final int PLAYERS = 400;
    private static final String TOO_EARLY = "too early";
    private static final String NO_PATTERN = "no pattern";

    /** A question as it was asked, with all that a wrong answer could be taken from. */
    private record Asked(int pile, int position, List<Pile> piles, List<Pile> previous) {
        Card truth() {
            return piles.get(pile).cards().get(position - 1);
        }

        Miss kindOf(Card guess) {
            return Miss.of(new Try(pile, position, truth(), CardOrRank.of(guess), 0), piles, previous);
        }
    }

    private interface Slip {
        boolean couldSay(Asked asked, Card guess);
    }

    private static final Slip STRANGER = (asked, guess) -> asked.kindOf(guess) == Miss.OTHER;

    private static final class Player {
        final int seed;
        final Random random;
        final int piles;
        final int positions;
        final int games;
        final Lives life = new Lives();

        Player(int seed, int fewestPiles) {
            this.seed = seed;
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            piles = random.nextInt(fewestPiles, 4);
            positions = random.nextInt(4, 14);
            games = random.nextInt(1, 21);
        }

        /** Some of the numbers from the first on, but neither none nor all. */
        Set<Integer> someOf(int first, int count) {
            return random.ints(first, first + count)
                    .distinct()
                    .limit(random.nextInt(1, count))
                    .boxed()
                    .collect(toSet());
        }

        /** What the tip finds after all the games. A player who has no such slip to make is right. */
        String finding(ToDoubleFunction<Asked> chanceOfMissing, Slip slip, boolean rankOnly) {
            List<Pile> previous = List.of();
            for (int game = 0; game < games; game++) {
                List<Card> deck = shuffled();
                List<Pile> dealt = IntStream.range(0, piles)
                        .mapToObj(pile -> new Pile(deck.subList(pile * positions, (pile + 1) * positions)))
                        .toList();
                List<Try> tries = new ArrayList<>();
                for (int place = 0; place < piles * positions; place++) {
                    Asked asked = new Asked(place % piles, place / piles + 1, dealt, previous);
                    Card said = random.nextDouble() < chanceOfMissing.applyAsDouble(asked)
                            ? anyCard(card -> !card.equals(asked.truth()) && slip.couldSay(asked, card))
                                    .orElse(asked.truth())
                            : asked.truth();
                    CardOrRank answer = rankOnly ? CardOrRank.of(said.rank()) : CardOrRank.of(said);
                    tries.add(new Try(asked.pile(), asked.position(), asked.truth(), answer, 0));
                }
                Difficulty difficulty = new Difficulty(Lives.settings(piles, positions), rankOnly, positions);
                life.add(
                        "guess",
                        new GuessResult(difficulty, false, Optional.empty(), 0, tries, true, dealt, Optional.empty()),
                        List.of());
                previous = dealt;
            }
            return report().tip().map(tip -> tip.finding().toString()).orElse(TOO_EARLY);
        }

        GuessReport report() {
            return GuessReport.of(life.history(), Optional.empty(), false).orElseThrow();
        }

        private Optional<Card> anyCard(Predicate<Card> wanted) {
            return shuffled().stream().filter(wanted).findFirst();
        }

        private List<Card> shuffled() {
            List<Card> deck = new ArrayList<>(Card.DECK);
            Collections.shuffle(deck, random);
            return deck;
        }

        @Override
        public String toString() {
            return "seed %d: %d games of %d piles of %d".formatted(seed, games, piles, positions);
        }
    }

    private static List<Player> players(int fewestPiles) {
        return IntStream.range(0, PLAYERS)
                .mapToObj(seed -> new Player(seed, fewestPiles))
                .toList();
    }

    private static Set<Integer> blamedPositions(String finding) {
        Set<Integer> blamed = new HashSet<>();
        Matcher subject = Pattern.compile("Positions? (.*?) (is|are) right").matcher(finding);
        Matcher run = Pattern.compile("(\\d+)(?: to (\\d+))?").matcher(subject.find() ? subject.group(1) : "");
        while (run.find()) {
            int last = Integer.parseInt(run.group(run.group(2) == null ? 1 : 2));
            IntStream.rangeClosed(Integer.parseInt(run.group(1)), last).forEach(blamed::add);
        }
        return blamed;
    }

    @Test
    void positionsThatAreAlwaysMissedAreNamedExactlyAfterFiveGamesAtTheLatest() {
        for (Player player : players(1)) {
            Set<Integer> weak = player.someOf(1, player.positions);
            String finding = player.finding(asked -> weak.contains(asked.position()) ? 1 : 0, STRANGER, false);
            boolean enough = player.games * player.piles * player.positions >= Tip.FEWEST_TRIES;
            if ((enough && player.games >= 5) || !finding.contains(TOO_EARLY)) {
                assertThat(blamedPositions(finding))
                        .as("%s: %s", player, finding)
                        .isEqualTo(weak);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.8, 0.1", "1, 0.3"})
    void positionsThatAreOftenMissedAreNamedOrItIsTooEarly(double there, double elsewhere) {
        int named = 0;
        for (Player player : players(1)) {
            Set<Integer> weak = player.someOf(1, player.positions);
            String finding =
                    player.finding(asked -> weak.contains(asked.position()) ? there : elsewhere, STRANGER, false);
            if (!finding.contains(TOO_EARLY)) {
                assertThat(blamedPositions(finding))
                        .as("%s: %s", player, finding)
                        .containsAnyElementsOf(weak);
                named++;
            }
        }
        assertThat(named).isGreaterThan(PLAYERS * 2 / 3);
    }

    @Test
    void aPositionThatIsAlwaysRightIsNeverBlamed() {
        int blamed = 0;
        for (Player player : players(1)) {
            double[] chances = player.random.doubles(player.positions, -0.6, 1).toArray();
            String finding = player.finding(asked -> chances[asked.position() - 1], STRANGER, false);
            List<Tally> tallies = player.report().heat().byPosition();
            for (int position : blamedPositions(finding)) {
                assertThat(tallies.get(position - 1).wrong())
                        .as("%s: %s", player, finding)
                        .isPositive();
                blamed++;
            }
        }
        assertThat(blamed).isGreaterThan(PLAYERS);
    }

    @Test
    void weakPilesAreNamedOrItIsTooEarly() {
        int named = 0;
        for (Player player : players(2)) {
            Set<Integer> weak = player.someOf(0, player.piles);
            String finding = player.finding(asked -> weak.contains(asked.pile()) ? 0.7 : 0, STRANGER, false);
            if (!finding.contains(TOO_EARLY)) {
                List<String> letters = weak.stream().sorted().map(Place::letter).toList();
                assertThat(finding)
                        .as("%s", player)
                        .containsPattern("^Piles? " + String.join(" and ", letters) + " (is|are) right");
                named++;
            }
        }
        assertThat(named).isGreaterThan(PLAYERS * 2 / 3);
    }

    @ParameterizedTest
    @CsvSource({
        "NEIGHBOUR, 1, next door",
        "OTHER_PILE, 2, another pile",
        "PREVIOUS_GAME, 1, the game before",
        "WRONG_SUIT, 1, the wrong suit"
    })
    void aKindOfMissIsNamedOrItIsTooEarly(Miss kind, int fewestPiles, String words) {
        int named = 0;
        for (Player player : players(fewestPiles)) {
            String finding = player.finding(asked -> 0.3, (asked, guess) -> asked.kindOf(guess) == kind, false);
            if (Tally.sum(player.report().heat().byPile()).wrong() > 0) {
                assertThat(finding).as("%s", player).containsAnyOf(words, TOO_EARLY);
            }
            named += finding.contains(words) ? 1 : 0;
        }
        assertThat(named).isGreaterThan(PLAYERS * 2 / 3);
    }

    /** A guesser picks from the whole deck, or knows which cards are on the table. */
    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void randomMissesAreSeldomGivenAPatternAndOftenClearedOfOne(boolean fromTheTable, boolean rankOnly) {
        Slip guessing = (asked, guess) -> !fromTheTable
                || asked.piles().stream().anyMatch(pile -> pile.cards().contains(guess));
        List<String> findings = new ArrayList<>();
        for (Player player : players(1)) {
            double chance = player.random.nextDouble(0.1, 0.9);
            findings.add(player.finding(asked -> chance, guessing, rankOnly));
        }
        assertThat(findings)
                .filteredOn(finding -> !finding.startsWith("You get") && !finding.equals(TOO_EARLY))
                .hasSizeLessThan(PLAYERS / 25);
        assertThat(findings).filteredOn(finding -> finding.contains(NO_PATTERN)).hasSizeGreaterThan(PLAYERS / 6);
    }
}
