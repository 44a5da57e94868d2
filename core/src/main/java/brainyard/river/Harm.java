package brainyard.river;

import static brainyard.river.Figure.CABBAGE;
import static brainyard.river.Figure.CAT;
import static brainyard.river.Figure.CHEESE;
import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;
import static brainyard.river.Figure.CORN;
import static brainyard.river.Figure.DOG;
import static brainyard.river.Figure.FARMER;
import static brainyard.river.Figure.FOX;
import static brainyard.river.Figure.GOOSE;
import static brainyard.river.Figure.MOUSE;
import static brainyard.river.Figure.SHEEP;

import java.util.Map;
import java.util.Optional;

/** What one figure does to another when a rule says that it harms them. */
public enum Harm {
    EAT,
    CHASE,
    PECK,
    FRIGHTEN,
    TEASE;

    /** What a child would expect of these two, if anything. Stories are made only from such pairs. */
    public static Optional<Harm> natural(Figure attacker, Figure victim) {
        Map<Figure, Harm> temptations = switch (attacker) {
            case FOX -> Map.of(GOOSE, EAT, MOUSE, EAT, CHEESE, EAT);
            case WOLF -> Map.of(SHEEP, EAT, GOOSE, EAT, FOX, CHASE, CAT, CHASE, CHILD, FRIGHTEN, CHILD_B, FRIGHTEN);
            case DOG -> Map.of(CAT, CHASE, FOX, CHASE, SHEEP, CHASE, GOOSE, CHASE, CHEESE, EAT);
            case CAT -> Map.of(MOUSE, CHASE, GOOSE, CHASE, CHEESE, EAT);
            case GOOSE -> Map.of(CABBAGE, EAT, CORN, EAT, CHILD, PECK, CHILD_B, PECK);
            case SHEEP -> Map.of(CABBAGE, EAT, CORN, EAT);
            case MOUSE -> Map.of(CHEESE, EAT, CORN, EAT, CABBAGE, EAT, FARMER, FRIGHTEN);
            case CHILD -> Map.of(CHEESE, EAT, CAT, TEASE, DOG, TEASE, CHILD_B, TEASE);
            case CHILD_B -> Map.of(CHEESE, EAT, CAT, TEASE, DOG, TEASE, CHILD, TEASE);
            case FARMER -> Map.of(CHEESE, EAT, FOX, CHASE);
            case CABBAGE, CHEESE, CORN -> Map.of();
        };
        return Optional.ofNullable(temptations.get(victim));
    }

    /** What to say of any two, since an author may pair anyone. */
    static Harm between(Figure attacker, Figure victim) {
        boolean meal = victim.isFood() || attacker == FOX || attacker == Figure.WOLF;
        return natural(attacker, victim).orElse(meal ? EAT : attacker.isFood() ? FRIGHTEN : CHASE);
    }
}
