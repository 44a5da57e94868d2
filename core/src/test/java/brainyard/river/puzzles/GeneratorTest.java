package brainyard.river.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.river.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
    private static final int PER_GRADE = 50;
    private static final Map<Grade, List<Puzzle>> SAMPLES = Arrays.stream(Grade.values())
            .collect(Collectors.toMap(
                    grade -> grade,
                    grade -> IntStream.range(0, PER_GRADE)
                            .mapToObj(seed -> Generator.generate(grade, new Random(seed)))
                            .toList()));

    @ParameterizedTest
    @EnumSource(Grade.class)
    void aSeedAlwaysGivesTheSamePuzzle(Grade grade) {
        assertThat(Generator.generate(grade, new Random(7)))
                .isEqualTo(SAMPLES.get(grade).get(7));
    }

    @ParameterizedTest
    @EnumSource(Grade.class)
    void everyPuzzleIsTitledAndMeetsTheStandards(Grade grade) {
        assertThat(SAMPLES.get(grade)).allSatisfy(puzzle -> {
            assertThat(puzzle.title()).isPresent();
            Standards.assertMakesSense(puzzle);
            Standards.assertFitsAPhone(puzzle, 8);
            Standards.assertNothingIsIdle(puzzle);
        });
    }

    @Test
    void everyPuzzleIsHarderThanAllOfTheGradeBelow() {
        List<Double> gradeByGrade = Arrays.stream(Grade.values())
                .flatMap(grade -> SAMPLES.get(grade).stream()
                        .map(puzzle -> new Analysis(puzzle).difficulty())
                        .sorted())
                .toList();
        assertThat(gradeByGrade).isSorted();
    }

    @Test
    void theClassicIsTooEasyToBeGenerated() {
        assertThat(new Analysis(Puzzle.CLASSIC).difficulty())
                .isLessThan(Grade.EASY.band().from());
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "EXPERT"})
    void fromMediumUpEveryPuzzleHasATwist(Grade grade) {
        assertThat(SAMPLES.get(grade)).allMatch(puzzle -> new Analysis(puzzle).hasTwist());
    }

    @ParameterizedTest
    @EnumSource(Grade.class)
    void everyGradeUsesEveryMechanic(Grade grade) {
        List<Analysis> analyses = SAMPLES.get(grade).stream().map(Analysis::new).toList();
        assertThat(Mechanic.values()).allMatch(mechanic -> analyses.stream().anyMatch(mechanic::shapes));
    }

    @Test
    void nineInTenDifferInStructureEvenWithCostsLeftOut() {
        Set<Structure> structures = SAMPLES.values().stream()
                .flatMap(puzzles -> puzzles.stream().limit(25))
                .map(puzzle -> Structure.of(Edits.withoutCosts(puzzle)))
                .collect(Collectors.toSet());
        assertThat(structures).hasSizeGreaterThanOrEqualTo(90);
    }

    @Test
    void endsEvenIfTheSourceOfChanceIsStuck() {
        Random stuck = new Random() {
            @Override
            protected int next(int bits) {
                return 0;
            }
        };
        assertThat(new Analysis(Generator.generate(Grade.EXPERT, stuck))).matches(Grade.EXPERT::admits);
    }
}
