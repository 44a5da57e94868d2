package brainyard.support;

import brainyard.cards.Card;
import brainyard.game.Match;
import brainyard.game.Result;
import brainyard.game.Seating;
import brainyard.guess.Cut;
import brainyard.guess.GuessGame;
import brainyard.guess.GuessMove;
import brainyard.guess.GuessView;
import brainyard.guess.Place;
import brainyard.guess.Settings;
import brainyard.guess.progress.Ladder;
import brainyard.guess.progress.Level;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Made-up histories, played through the real rules. */
public final class Lives {
    /** Says what a learner answers, given the piles that they studied. */
    public interface Recall {
        Card at(Place place, List<List<Card>> piles);
    }

    private final Random random = new Random(1);
    private final List<PlayedGame<?>> games = new ArrayList<>();
    private Instant now = Instant.parse("2027-01-01T12:00:00Z");

    public static Card truth(Place place, List<List<Card>> piles) {
        return piles.get(place.pile()).get(place.position() - 1);
    }

    public static Settings settings(int piles, int positions) {
        return new Settings(piles, positions, Cut.FAIR, Optional.empty());
    }

    /** Right with this chance, and otherwise names a card that is on no pile. */
    public Recall rightWithChance(double chance) {
        return (place, piles) -> random.nextDouble() < chance ? truth(place, piles) : stranger(place, piles);
    }

    /** A card that fits no kind of miss within this game. */
    public static Card stranger(Place place, List<List<Card>> piles) {
        return Card.DECK.stream()
                .filter(card -> card.rank() != truth(place, piles).rank()
                        && piles.stream().noneMatch(pile -> pile.contains(card)))
                .findFirst()
                .orElseThrow();
    }

    public Lives at(Instant time) {
        now = time;
        return this;
    }

    /** Studies each card for 4 seconds, and answers in 2. */
    public Lives play(Settings settings, boolean training, Recall recall) {
        return play(settings, settings.asOptions(List.of(), training), recall);
    }

    /** As {@link #play}, at a level that the ladder suggested. */
    public Lives train(Level level, Recall recall) {
        return play(level.settings(), level.settings().asTraining(true), recall);
    }

    private Lives play(Settings settings, GuessGame.Options options, Recall recall) {
        GuessGame game = new GuessGame();
        Match<GuessMove, GuessView> match =
                game.start(game.rulesVersion(), game.setUp(options, Seating.SHARED, 1, random), Seating.SHARED, 1);
        Instant time = Instant.EPOCH;
        match = match.play(0, new GuessMove.Look(), time).orRefuse();
        List<List<Card>> piles = match.view(Set.of(0)).piles();
        time = time.plusSeconds(4L * settings.cards());
        match = match.play(0, new GuessMove.Ready(), time).orRefuse();
        while (!match.finished()) {
            Place ask = match.view(Set.of(0)).ask();
            time = time.plusSeconds(2);
            match = match.play(0, ask == null ? new GuessMove.Deal() : GuessMove.Guess.of(recall.at(ask, piles)), time)
                    .orRefuse();
        }
        return add("guess", match.result(0).orElseThrow(), List.of());
    }

    public Lives add(String game, Result result, List<PlayedGame.Rival> rivals) {
        games.add(new PlayedGame<>("G%07d".formatted(games.size()), game, now, now, rivals, result));
        now = now.plusSeconds(1);
        return this;
    }

    public History history() {
        return new History(List.copyOf(games));
    }

    public String export(String name) {
        return SampleExport.of(name, games, List.of());
    }

    /** The export of a learner who has trained a few times on most days, up to the given time. */
    public static String export(String name, int games, Instant until) {
        Lives life = new Lives();
        for (int game = 0; game < games; game++) {
            Settings settings = Ladder.next(life.history()).settings();
            int daysAgo = (games - 1 - game) / 5;
            life.at(until.minus(Duration.ofDays(daysAgo + daysAgo / 6)).minusSeconds(games - game));
            double chance = Math.min(0.9, 0.72 + game / 150.0 - settings.cards() / 80.0);
            Recall unsure = life.rightWithChance(chance);
            life.play(
                    settings,
                    true,
                    (place, piles) -> place.position() > 1 && life.random.nextInt(12) == 0
                            ? piles.get(place.pile()).get(place.position() - 2)
                            : unsure.at(place, piles));
        }
        return life.export(name);
    }
}
