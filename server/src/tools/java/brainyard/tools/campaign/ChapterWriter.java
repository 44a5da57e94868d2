package brainyard.tools.campaign;

import brainyard.river.puzzles.Analysis;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Grade;
import brainyard.river.puzzles.Recipe;
import brainyard.river.puzzles.Structure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Fills a chapter: drafts many puzzles, then gives each title the one that best suits its place on the slope. */
final class ChapterWriter {
    private static final int TRIES_PER_RECIPE = 4000;

    /** In points of difficulty: how far from its target a puzzle may be for having one member or rule less. */
    private static final double CLUTTER = 0.25;

    /** Likewise, for not looking like one that the chapter already has. */
    private static final double SAMENESS = 0.6;

    /** Likewise, for having a twist, once the chapter is past its easy puzzles. */
    private static final double PLAINNESS = 2;

    /** Puzzles that are rated closer than this tend to be one puzzle in two disguises. */
    private static final double SMALLEST_STEP = 0.05;

    private final Outline outline;
    private final Set<Structure> taken;
    private final List<Draft> chosen = new ArrayList<>();

    /** The chapter avoids the structures in {@code taken}, and adds its own. */
    ChapterWriter(Outline outline, Set<Structure> taken) {
        this.outline = outline;
        this.taken = taken;
    }

    Campaign.Chapter write(Random random) {
        for (Famous famous : outline.famous()) {
            chosen.add(Draft.of(new Analysis(famous.puzzle()), Optional.of(famous.origin())));
        }
        List<Draft> drafts = drafts(random);
        List<Opening> titles = outline.titles().lines().map(Opening::new).toList();
        for (int place = 0; place < titles.size(); place++) {
            chosen.add(best(drafts, titles.get(place), outline.slope().at(place / (titles.size() - 1.0))));
        }
        chosen.sort(Comparator.comparingDouble(Draft::difficulty));
        List<Campaign.Entry> entries = new ArrayList<>();
        for (Draft draft : chosen) {
            String id = outline.id() + "-" + (entries.size() + 1);
            entries.add(new Campaign.Entry(id, draft.par(), draft.puzzle(), draft.origin()));
        }
        return new Campaign.Chapter(outline.id(), entries);
    }

    private List<Draft> drafts(Random random) {
        List<Draft> drafts = new ArrayList<>();
        for (Recipe recipe : outline.recipes()) {
            for (int tries = 0; tries < TRIES_PER_RECIPE; tries++) {
                // A floor of its own for each try, or every draft would stop at its first rule.
                double floor = outline.slope().at(random.nextDouble()) - 1;
                recipe.attempt(analysis -> analysis.difficulty() >= floor, random)
                        .ifPresent(analysis -> drafts.add(Draft.of(analysis, Optional.empty())));
            }
        }
        return drafts;
    }

    private Draft best(List<Draft> drafts, Opening opening, double target) {
        record Candidate(Draft draft, double misfit) {}
        List<Draft> ranked = drafts.stream()
                .filter(draft -> opening.suits(draft) && isNewStep(draft))
                .map(draft -> new Candidate(draft, misfit(draft, target)))
                .sorted(Comparator.comparingDouble(Candidate::misfit))
                .map(Candidate::draft)
                .toList();
        for (Draft draft : ranked) {
            if (taken.add(Structure.of(draft.puzzle()))) {
                return draft.titled(opening.title());
            }
        }
        throw new IllegalStateException(
                "No new puzzle suits the title \"" + opening.title().message() + "\".");
    }

    private boolean isNewStep(Draft draft) {
        return chosen.stream().allMatch(other -> Math.abs(other.difficulty() - draft.difficulty()) >= SMALLEST_STEP);
    }

    private double misfit(Draft draft, double target) {
        int likeness = chosen.stream().mapToInt(draft::likenessTo).sum();
        boolean plain = !draft.hasTwist() && target >= Grade.MEDIUM.band().from();
        return Math.abs(draft.difficulty() - target)
                + CLUTTER * draft.clutter()
                + SAMENESS * likeness
                + (plain ? PLAINNESS : 0);
    }
}
