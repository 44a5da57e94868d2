package brainyard.web.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.household.PlayerName;
import brainyard.river.AttemptReview;
import brainyard.river.Crossing;
import brainyard.river.Position;
import brainyard.river.Puzzle;
import brainyard.river.River;
import brainyard.river.Solver;
import brainyard.river.StateMap;
import brainyard.river.puzzles.Generator;
import brainyard.river.puzzles.Grade;
import brainyard.river.shelf.Shelf;
import brainyard.support.Puzzles;
import brainyard.text.Language;
import brainyard.web.http.Template;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Measures the map as the review page draws it, with one attempt and with three that wander. */
class MapTest {
    /** Half the width of each kind of line, as in the style sheet. */
    private static final Map<String, Double> REACH = Map.of("link", 0.75, "best-way", 8.0, "way", 2.0);

    private final Random random = new Random(1);

    @Test
    void noLineOfACampaignPuzzleTouchesABoxThatItDoesNotEndAt() {
        Shelf.entries().forEach(entry -> check(entry.id(), entry.puzzle()));
    }

    @ParameterizedTest
    @EnumSource(Grade.class)
    void norOfAGeneratedOne(Grade grade) {
        for (int day = 0; day < 15; day++) {
            LocalDate date = LocalDate.of(2027, 1, 4).plusDays(day);
            long seed = new SplittableRandom(date.toEpochDay()).nextLong();
            check(grade + " of " + date, Generator.generate(grade, new Random(seed)));
        }
    }

    @Test
    void norWhereEveryCostDiffersOrTheCastIsLargest() {
        check("lantern", Puzzles.LANTERN);
        check("largest", Puzzles.sheepAndWolves(8, 6));
    }

    private void check(String name, Puzzle puzzle) {
        River river = new River(puzzle);
        Solver solver = new Solver(river);
        for (List<Double> detours : List.of(List.of(0.0), List.of(0.2, 0.5, 1.0))) {
            AttemptReview review = AttemptReview.of(
                    new Solver(new River(puzzle)),
                    detours.stream()
                            .map(chance -> wander(river, solver, chance))
                            .toList());
            String svg = draw(review);
            List<Rectangle2D> boxes = boxes(svg);
            StateMap map = review.map();
            assertThat(boxes).as(name).hasSameSizeAs(map.places());
            for (Rectangle2D box : boxes) {
                assertThat(boxes).as(name).filteredOn(box::intersects).hasSize(1);
            }
            assertThat(joined(name, svg, "link", boxes))
                    .containsExactlyElementsOf(map.links().stream()
                            .map(link -> Set.of(link.from(), link.to()))
                            .toList());
            assertThat(joined(name, svg, "best-way", boxes)).hasSameElementsAs(steps(List.of(map.best())));
            assertThat(joined(name, svg, "way", boxes)).hasSameElementsAs(steps(map.paths()));
        }
    }

    private List<Crossing> wander(River river, Solver solver, double chanceOfADetour) {
        List<Crossing> crossings = new ArrayList<>();
        Position at = Position.START;
        while (!at.equals(river.goal()) && crossings.size() < 40) {
            List<Integer> loads = random.nextDouble() < chanceOfADetour ? solver.validLoads(at) : solver.bestLoads(at);
            int load = loads.get(random.nextInt(loads.size()));
            crossings.add(new Crossing(
                    river.ids(load),
                    at.boat(),
                    true,
                    river.cost(load),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty()));
            at = at.after(load);
        }
        return crossings;
    }

    private static String draw(AttemptReview review) {
        int count = review.attempts().size();
        Template<ReviewPages.Page> template = gg.jte.generated.precompiled.puzzles.review.JtereviewGenerated::render;
        String page = template.render(
                new ReviewPages.Page(
                        "/t/CODE",
                        Optional.empty(),
                        review,
                        Collections.nCopies(count, new ReviewPages.Rower(PlayerName.typed("Ana"), 0)),
                        IntStream.range(0, count).boxed().toList(),
                        0),
                Language.ENGLISH);
        int start = page.indexOf("<div class=\"map\"");
        return page.substring(start, page.indexOf("</svg>", start));
    }

    private static List<Set<Integer>> steps(List<List<Integer>> paths) {
        return paths.stream()
                .flatMap(path ->
                        IntStream.range(1, path.size()).mapToObj(next -> Set.of(path.get(next - 1), path.get(next))))
                .toList();
    }

    private static List<Rectangle2D> boxes(String svg) {
        return find("translate\\(([^>]*)>\\s*<rect class=\"banks([^>]*)", svg)
                .<Rectangle2D>map(box -> {
                    double[] centre = numbers(box.group(1));
                    double[] rect = numbers(box.group(2));
                    return new Rectangle2D.Double(centre[0] + rect[0], centre[1] + rect[1], rect[2], rect[3]);
                })
                .toList();
    }

    /** The two boxes that each stroke of this kind joins. It fails if one touches any other. */
    private static List<Set<Integer>> joined(String name, String svg, String kind, List<Rectangle2D> boxes) {
        List<Set<Integer>> joined = new ArrayList<>();
        for (MatchResult stroke : find("<path class=\"" + kind + "[^\"]*\" d=\"([^\"]*)", svg)
                .flatMap(path -> find("M[^M]*", path.group(1)))
                .toList()) {
            List<Point2D> points = flatten(stroke.group());
            List<Integer> ends = Stream.of(points.get(0), points.get(points.size() - 1))
                    .flatMap(end -> IntStream.range(0, boxes.size())
                            .filter(box -> boxes.get(box).contains(end))
                            .boxed())
                    .toList();
            assertThat(IntStream.range(0, boxes.size()).filter(box -> touches(points, REACH.get(kind), boxes.get(box))))
                    .as("%s: the boxes touched by the %s %s", name, kind, stroke.group())
                    .containsExactlyInAnyOrderElementsOf(ends);
            joined.add(Set.copyOf(ends));
        }
        return joined;
    }

    private static boolean touches(List<Point2D> line, double reach, Rectangle2D box) {
        Rectangle2D near = new Rectangle2D.Double(
                box.getX() - reach, box.getY() - reach, box.getWidth() + 2 * reach, box.getHeight() + 2 * reach);
        return IntStream.range(1, line.size())
                .anyMatch(next -> near.intersectsLine(new Line2D.Double(line.get(next - 1), line.get(next))));
    }

    private static List<Point2D> flatten(String stroke) {
        Path2D path = new Path2D.Double();
        find("([A-Za-z])([^A-Za-z]*)", stroke).forEach(command -> {
            double[] to = numbers(command.group(2));
            switch (command.group(1)) {
                case "M" -> path.moveTo(to[0], to[1]);
                case "V" -> path.lineTo(path.getCurrentPoint().getX(), to[0]);
                case "C" -> path.curveTo(to[0], to[1], to[2], to[3], to[4], to[5]);
                default -> throw new AssertionError("Cannot measure " + command.group());
            }
        });
        List<Point2D> points = new ArrayList<>();
        double[] point = new double[6];
        for (PathIterator along = path.getPathIterator(null, 0.1); !along.isDone(); along.next()) {
            along.currentSegment(point);
            points.add(new Point2D.Double(point[0], point[1]));
        }
        return points;
    }

    private static double[] numbers(String text) {
        return find("-?\\d+", text)
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
    }

    private static Stream<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results();
    }
}
