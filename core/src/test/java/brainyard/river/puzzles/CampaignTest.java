package brainyard.river.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Match;
import brainyard.game.Seating;
import brainyard.river.Puzzle;
import brainyard.river.RecentSearches;
import brainyard.river.River;
import brainyard.river.RiverGame;
import brainyard.river.RiverMove;
import brainyard.river.RiverView;
import brainyard.river.Solver;
import brainyard.river.Status;
import brainyard.river.shelf.BuiltInPuzzles;
import brainyard.river.shelf.Shelf;
import brainyard.support.Puzzles;
import brainyard.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CampaignTest {
    private static final List<Campaign.Chapter> CHAPTERS = Shelf.CAMPAIGN.chapters();
    private static final List<Campaign.Entry> ENTRIES = Shelf.entries();

    @Test
    void hasAtLeast120PuzzlesAndNoTwoTheSameButForNames() {
        assertThat(ENTRIES.stream().map(entry -> Structure.of(entry.puzzle())))
                .hasSizeGreaterThanOrEqualTo(120)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPuzzleHasItsOwnIdAndTitle() {
        assertThat(ENTRIES.stream().map(Campaign.Entry::id))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z]+-\\d+"));
        assertThat(ENTRIES.stream().map(entry -> entry.puzzle().title().orElseThrow()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPuzzleIsSolvedInPlayAtItsStatedPar() {
        assertThat(ENTRIES).allSatisfy(entry -> {
            RiverView view = playBestSolution(entry.puzzle());
            assertThat(view.par()).isEqualTo(entry.par());
            assertThat(view.attempts().get(0).status()).isEqualTo(Status.SOLVED);
            assertThat(view.attempts().get(0).moves()).hasValue(entry.par());
        });
    }

    private static RiverView playBestSolution(Puzzle puzzle) {
        RiverGame game = new RiverGame(new RecentSearches(), BuiltInPuzzles::recognise);
        RiverGame.Options options = new RiverGame.Options(Optional.of(puzzle), Optional.empty(), Optional.empty());
        Match<RiverMove, RiverView> match = play(
                game.start(
                        game.rulesVersion(), game.setUp(options, Seating.SHARED, 1, new Random(1)), Seating.SHARED, 1),
                new RiverMove.Begin());
        River river = new River(puzzle);
        for (int load : new Solver(river).solution()) {
            match = play(match, new RiverMove.Cross(river.ids(load)));
        }
        return match.view(Set.of(0));
    }

    private static Match<RiverMove, RiverView> play(Match<RiverMove, RiverView> match, RiverMove move) {
        return match.play(0, move, Instant.EPOCH).orRefuse();
    }

    @Test
    void everyChapterRisesInDifficulty() {
        assertThat(CHAPTERS)
                .allSatisfy(chapter -> assertThat(
                                chapter.puzzles().stream().map(entry -> new Analysis(entry.puzzle()).difficulty()))
                        .isSorted()
                        .doesNotHaveDuplicates());
    }

    @ParameterizedTest
    @EnumSource(Mechanic.class)
    void eachIdeaHasAChapterThatStartsGentlyAndTurnsOnIt(Mechanic idea) {
        Campaign.Chapter chapter = CHAPTERS.stream()
                .filter(each -> each.id().equals(Words.slug(idea)))
                .findFirst()
                .orElseThrow();
        List<Analysis> puzzles = chapter.puzzles().stream()
                .map(entry -> new Analysis(entry.puzzle()))
                .toList();
        assertThat(puzzles.get(0).difficulty()).isLessThan(new Analysis(Puzzle.CLASSIC).difficulty());
        assertThat(puzzles).allMatch(idea::shapes);
    }

    @Test
    void everyPuzzleMeetsTheStandards() {
        assertThat(ENTRIES).allSatisfy(entry -> {
            Standards.assertMakesSense(entry.puzzle());
            Standards.assertFitsAPhone(entry.puzzle(), 10);
            Standards.assertNothingIsIdle(entry.puzzle());
        });
    }

    @Test
    void theFamousPuzzlesAreRetoldAndCredited() {
        List<Puzzle> credited = ENTRIES.stream()
                .filter(entry -> entry.origin().isPresent())
                .map(Campaign.Entry::puzzle)
                .toList();
        assertThat(credited).contains(Puzzle.CLASSIC);
        assertThat(credited.stream().map(Structure::of))
                .contains(
                        Structure.of(Puzzles.sheepAndWolves(3, 2)),
                        Structure.of(Puzzles.JEALOUS_COUPLES),
                        Structure.of(Puzzles.LANTERN));
    }
}
