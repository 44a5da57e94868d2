package brainyard.river;

import brainyard.text.Words;
import java.util.List;

/** Who would harm whom, by id and as a sentence. */
record Danger(List<String> attackers, List<String> victims, String reason) {
    static Danger of(Puzzle puzzle, Rule rule, List<String> attackers, List<String> victims, String where) {
        String verb = rule instanceof Rule.Outnumbers
                ? "outnumber"
                : new Casting(puzzle).harm(attackers, victims).verb();
        String reason = "%s would %s %s%s."
                .formatted(puzzle.mention(attackers, "and"), verb, puzzle.mention(victims, "and"), where);
        return new Danger(attackers, victims, Words.capitalised(reason));
    }
}
