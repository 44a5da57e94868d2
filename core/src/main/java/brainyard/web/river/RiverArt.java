package brainyard.web.river;

import static java.util.stream.Collectors.joining;

import brainyard.river.Casting;
import brainyard.river.Crossing;
import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.RiverView;
import brainyard.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a puzzle's cast is drawn. */
public final class RiverArt {
    private static final List<String> PROPS = List.of(
            "boat-back",
            "boat-front",
            "oar",
            "cloud",
            "sails",
            "crown",
            "sparkle",
            "i-undo",
            "i-hint",
            "i-oar",
            "i-weight",
            "i-star");

    private RiverArt() {}

    /** Every drawing that a screen of this puzzle can show. */
    public static List<String> drawings(Puzzle puzzle) {
        return Stream.concat(
                        puzzle.cast().stream().map(new Casting(puzzle)::figure).map(Words::slug), PROPS.stream())
                .toList();
    }

    /** Whether the rules are as short as the classic's, and so fit beside the counter with one guard named once. */
    public static boolean hasBriefRules(Puzzle puzzle) {
        return puzzle.boat().equals(Puzzle.CLASSIC.boat())
                && !RiverWords.hasCosts(puzzle)
                && RiverWords.commonGuard(puzzle).isPresent()
                && puzzle.allRules().stream()
                                .mapToInt(
                                        rule -> rule.who().size() + rule.whom().size())
                                .sum()
                        <= 4;
    }

    /** No oar is needed where everyone rows, nor on a farmer who alone does and so takes it by himself. */
    public static boolean needsOarBadge(Puzzle puzzle, Member member, Figure figure) {
        List<Member> rowers = puzzle.rowers();
        boolean obvious = rowers.size() == puzzle.cast().size() || (rowers.size() == 1 && figure == Figure.FARMER);
        return member.canRow() && !obvious;
    }

    /** The places in the cast of these members, which is how the page's script names them. */
    public static String indexes(Puzzle puzzle, List<String> ids) {
        return puzzle.members(ids).stream()
                .map(member -> String.valueOf(puzzle.cast().indexOf(member)))
                .collect(joining(" "));
    }

    /** The invalid crossing that the board is showing. */
    public static Optional<Crossing> mistake(RiverView.Board board) {
        return board.justMade().filter(crossing -> !crossing.valid());
    }
}
