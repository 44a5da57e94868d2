package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Optional;

/** Something that makes a group of the cast unsafe. The lists hold ids. */
public sealed interface Rule {
    List<String> who();

    List<String> whom();

    /** Those whose presence makes the group safe from this rule. */
    default List<String> guards() {
        return List.of();
    }

    /** Unsafe with any of {@code who}, any of {@code whom} and none of {@code unless}. */
    record Harms(List<String> who, List<String> whom, Optional<List<String>> unless) implements Rule {
        public Harms {
            who = someone("who", who);
            whom = someone("whom", whom);
            unless = unless.map(Rule::once);
        }

        @Override
        public List<String> guards() {
            return unless.orElse(List.of());
        }
    }

    /** Unsafe with some of {@code whom}, and more of {@code who} than of {@code whom}. */
    record Outnumbers(List<String> who, List<String> whom) implements Rule {
        public Outnumbers {
            who = someone("who", who);
            whom = someone("whom", whom);
        }
    }

    private static List<String> someone(String field, List<String> ids) {
        if (ids.isEmpty()) {
            throw Refusal.malformed(ErrorText.ruleNamesNobody(field));
        }
        return once(ids);
    }

    /** An id that is repeated means no more, and one that many rules name is held in memory once. */
    private static List<String> once(List<String> ids) {
        return ids.stream().distinct().map(String::intern).toList();
    }
}
