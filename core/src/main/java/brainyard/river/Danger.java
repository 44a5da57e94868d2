package brainyard.river;

import brainyard.text.Message;
import brainyard.text.RiverText;
import brainyard.text.Wording;
import java.util.List;

/**
 * Who would harm whom, by id, and where.
 *
 * @param rule its index among the puzzle's rules
 */
public record Danger(Puzzle puzzle, int rule, Place place, List<String> attackers, List<String> victims)
        implements Wording {
    @Override
    public Message message() {
        Message who = puzzle.mention(attackers);
        Message whom = puzzle.mention(victims);
        return puzzle.allRules().get(rule) instanceof Rule.Outnumbers
                ? RiverText.dangerOutnumbers(place, who, attackers.size(), whom, victims.size())
                : RiverText.dangerHarms(
                        new Casting(puzzle).harm(attackers, victims),
                        place,
                        who,
                        attackers.size(),
                        whom,
                        victims.size());
    }
}
