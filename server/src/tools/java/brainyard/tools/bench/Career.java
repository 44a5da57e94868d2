package brainyard.tools.bench;

import brainyard.deck.Ask;
import brainyard.deck.Order;
import brainyard.deck.Recall;
import brainyard.game.Result;
import brainyard.player.ExportedDeck;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.RiverGame;
import brainyard.river.RiverMove;
import brainyard.river.RiverView;
import brainyard.river.Solution;
import brainyard.river.Source;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.river.shelf.Shelf;
import brainyard.support.Lives;
import brainyard.support.Playing;
import brainyard.support.SampleExport;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** The export of a made-up player. Their games are numbered from 0, as in {@code G0000012}. */
record Career(String heading, String file) {
    static final String NAME = "Ana";
    private static final Duration BETWEEN_GAMES = Duration.ofHours(3);
    private static final Duration BETWEEN_ANSWERS = Duration.ofMinutes(15);

    static Career ofThreePiles(int games) {
        Lives life = new Lives();
        for (int game = 0; game < games; game++) {
            life.at(Instant.now().minus(BETWEEN_GAMES.multipliedBy(games - game)));
            life.play(Lives.settings(3, 13), true, life.rightWithChance(0.7));
        }
        return new Career(String.format(Locale.ROOT, "%,d games of three piles", games), life.export(NAME));
    }

    /** Of every eight games, which make a day, three are Guess What? at various sizes and five are river puzzles. */
    static Career mixed(int games) {
        Lives life = new Lives();
        Random random = new Random(1);
        List<Campaign.Entry> campaign = Shelf.entries();
        for (int game = 0; game < games; game++) {
            Instant time = Instant.now().minus(BETWEEN_GAMES.multipliedBy(games - game));
            life.at(time);
            Campaign.Entry entry = campaign.get(random.nextInt(campaign.size()));
            switch (game % 8) {
                case 0, 1, 2 ->
                    life.play(
                            Lives.settings(random.nextInt(1, 4), random.nextInt(8, 14)),
                            true,
                            life.rightWithChance(0.7));
                case 3 ->
                    life.add(
                            "river",
                            solved(
                                    Generator.generate(Grade.EASY, random),
                                    Source.daily(LocalDate.ofInstant(time, ZoneOffset.UTC))),
                            List.of());
                default -> life.add("river", solved(entry.puzzle(), entry.source()), List.of());
            }
        }
        return new Career(String.format(Locale.ROOT, "%,d mixed games", games), life.export(NAME));
    }

    private static Result solved(Puzzle puzzle, Source source) {
        Playing<RiverMove, RiverView> attempt = new Playing<>(
                new RiverGame(new RecentSearches(), BuiltInPuzzles::recognise),
                RiverGame.Options.of(puzzle, Optional.of(source)),
                1);
        attempt.play(0, new RiverMove.Begin());
        Solution.of(puzzle).crossings().orElseThrow().forEach(load -> attempt.play(0, new RiverMove.Cross(load)));
        return attempt.match().result(0).orElseThrow();
    }

    /** The first deck holds all the answers. */
    static Career ofDecks(int decks, int answers) {
        List<ExportedDeck> kept = IntStream.range(0, decks)
                .mapToObj(index -> deck(index, index == 0 ? answers : 0))
                .toList();
        return new Career(
                String.format(Locale.ROOT, "%d %s, %,d answers", decks, decks == 1 ? "deck" : "decks", answers),
                SampleExport.of(NAME, List.of(), kept));
    }

    private static ExportedDeck deck(int index, int answers) {
        Random random = new Random(index);
        Order order = Order.shuffled(random);
        Instant first = Instant.ofEpochMilli(System.currentTimeMillis()).minus(BETWEEN_ANSWERS.multipliedBy(answers));
        List<Recall> history = IntStream.range(0, answers)
                .mapToObj(count -> answer(order, first.plus(BETWEEN_ANSWERS.multipliedBy(count)), random))
                .toList();
        return new ExportedDeck("deck-" + index, "Deck " + index, order, Map.of(), history);
    }

    private static Recall answer(Order order, Instant at, Random random) {
        int position = random.nextInt(1, order.size() + 1);
        return new Recall(
                at,
                LocalDate.ofInstant(at, ZoneOffset.UTC),
                Ask.CARD,
                position,
                Optional.of(order.at(position).toString()).filter(known -> random.nextInt(10) > 0),
                random.nextInt(900, 6000));
    }
}
