package brainyard.river.puzzles;

import static brainyard.river.Figure.CAT;
import static brainyard.river.Figure.DOG;
import static brainyard.river.Figure.FARMER;
import static brainyard.river.Figure.FOX;
import static brainyard.river.Figure.WOLF;
import static brainyard.river.puzzles.Mechanic.GUARDS;
import static brainyard.river.puzzles.Mechanic.OUTNUMBERING;
import static brainyard.river.puzzles.Mechanic.PACE;
import static brainyard.river.puzzles.Mechanic.ROWERS;
import static brainyard.river.puzzles.Mechanic.WEIGHT;

import brainyard.river.Figure;
import brainyard.river.Harm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Chooses a cast that has something to quarrel about. */
final class Audition {
    private static final List<Figure> FIGURES = List.of(Figure.values());
    private static final List<Figure> CREATURES =
            FIGURES.stream().filter(figure -> !figure.isFood()).toList();
    private static final List<Figure> HUNTERS = List.of(WOLF, WOLF, FOX, CAT, DOG);

    private final Set<Mechanic> mechanics;
    private final Random random;
    private final List<Figure> chosen = new ArrayList<>();

    private Audition(Set<Mechanic> mechanics, Random random) {
        this.mechanics = mechanics;
        this.random = random;
    }

    /** Roles for {@code size} members, or for the few more that the mechanics need. */
    static List<Role> choose(Set<Mechanic> mechanics, int size, Random random) {
        Audition audition = new Audition(mechanics, random);
        if (mechanics.contains(GUARDS)) {
            audition.addMinders(size);
        }
        if (mechanics.contains(OUTNUMBERING)) {
            audition.addPackAndFlock(size);
        }
        while (audition.chosen.size() < size) {
            audition.addAnother();
        }
        return audition.chosen.stream().distinct().map(audition::role).toList();
    }

    private void addMinders(int size) {
        int room = mechanics.contains(OUTNUMBERING) ? size - 4 : size / 2;
        int minders = new Range(1, Math.max(1, Math.min(3, room))).pick(random);
        chosen.addAll(Chance.shuffled(Nature.MINDERS, random).subList(0, minders));
    }

    private void addPackAndFlock(int size) {
        Figure hunter = Chance.pick(HUNTERS, random);
        Figure prey = Chance.pick(
                CREATURES.stream().filter(figure -> Feuds.hunts(hunter, figure)).toList(), random);
        int room = Math.max(4, size - chosen.size());
        int pack = new Range(2, room / 2).pick(random);
        int flock = Math.min(room - pack, pack + (Chance.oneIn(4, random) ? 1 : 0));
        chosen.addAll(Collections.nCopies(pack, hunter));
        chosen.addAll(Collections.nCopies(flock, prey));
    }

    private void addAnother() {
        boolean quarrels = mechanics.contains(GUARDS) || mechanics.contains(OUTNUMBERING);
        boolean cargo = mechanics.contains(GUARDS) || mechanics.contains(WEIGHT) || mechanics.contains(ROWERS);
        List<Figure> newcomers = (cargo ? FIGURES : CREATURES)
                .stream()
                        .filter(figure -> !chosen.contains(figure) && (!quarrels || hasEnemy(figure)))
                        .toList();
        List<Figure> animals = chosen.stream()
                .filter(figure -> !Nature.MINDERS.contains(figure))
                .toList();
        boolean another = !animals.isEmpty() && (newcomers.isEmpty() || Chance.oneIn(4, random));
        chosen.add(Chance.pick(another ? animals : newcomers, random));
    }

    private boolean hasEnemy(Figure figure) {
        return chosen.stream()
                .anyMatch(other -> Harm.natural(figure, other).isPresent()
                        || Harm.natural(other, figure).isPresent());
    }

    private Role role(Figure figure) {
        int count = Collections.frequency(chosen, figure);
        Nature nature = Nature.of(figure);
        return new Role(
                figure,
                count,
                rowers(figure, count),
                mechanics.contains(WEIGHT) ? nature.weight().pick(random) : 1,
                mechanics.contains(PACE) ? nature.cost().pick(random) : 1);
    }

    private int rowers(Figure figure, int count) {
        if (figure.isFood()) {
            return 0;
        }
        if (mechanics.contains(ROWERS)) {
            return figure == FARMER ? count : new Range(0, count).pick(random);
        }
        boolean mindersOnly = mechanics.contains(GUARDS) && !mechanics.contains(OUTNUMBERING);
        return mindersOnly && !Nature.MINDERS.contains(figure) ? 0 : count;
    }
}
