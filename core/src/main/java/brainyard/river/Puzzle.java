package brainyard.river;

import brainyard.game.Refusal;
import brainyard.text.ErrorText;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.text.TitleText;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A puzzle as its author wrote it. Every value of this type is within the limits and names only its own cast. */
public record Puzzle(Optional<Title> title, List<Member> cast, Boat boat, Optional<List<Rule>> rules) {
    public static final int LARGEST_CAST = 16;
    public static final int MOST_SEATS = 6;
    public static final int MOST_RULES = 64;
    private static final int LONGEST_TITLE = 80;

    /** The puzzle of a table that asks for no other. */
    public static final Puzzle CLASSIC = new Puzzle(
            Optional.of(Title.fixed("the-farmers-errand")),
            List.of(
                    Member.passenger("farmer").rowing(),
                    Member.passenger("fox"),
                    Member.passenger("goose"),
                    Member.passenger("cabbage")),
            new Boat(2, Optional.empty()),
            Optional.of(List.of(
                    new Rule.Harms(List.of("fox"), List.of("goose"), Optional.of(List.of("farmer"))),
                    new Rule.Harms(List.of("goose"), List.of("cabbage"), Optional.of(List.of("farmer"))))));

    public record Boat(int seats, Optional<Integer> maxWeight) {
        public Boat {
            Refusal.requireRange(FieldText.boatSeats(), seats, 1, MOST_SEATS);
            maxWeight.ifPresent(
                    most -> Refusal.requireRange(FieldText.boatMaxWeight(), most, 1, MOST_SEATS * Member.MOST_WEIGHT));
        }
    }

    public Puzzle {
        cast = List.copyOf(cast);
        rules = rules.map(List::copyOf);
        title.flatMap(Title::text)
                .ifPresent(given -> Refusal.requireText(FieldText.puzzleTitle(), given, LONGEST_TITLE));
        Refusal.requireRange(FieldText.castSize(), cast.size(), 1, LARGEST_CAST);
        Refusal.requireRange(FieldText.ruleCount(), rules.map(List::size).orElse(0), 0, MOST_RULES);
        requireKnown(distinctIds(cast), rules.orElse(List.of()));
    }

    private static Set<String> distinctIds(List<Member> cast) {
        Set<String> ids = new HashSet<>();
        for (Member member : cast) {
            if (!ids.add(member.id())) {
                throw Refusal.malformed(ErrorText.idTwiceInCast(member.id()));
            }
        }
        return ids;
    }

    private static void requireKnown(Set<String> ids, List<Rule> rules) {
        for (int index = 0; index < rules.size(); index++) {
            Rule rule = rules.get(index);
            for (List<String> named : List.of(rule.who(), rule.whom(), rule.guards())) {
                for (String id : named) {
                    if (!ids.contains(id)) {
                        throw Refusal.malformed(ErrorText.ruleNamesStranger(id, index));
                    }
                }
            }
        }
    }

    /** Its title, or something to call it by if it has none. */
    public Message heading() {
        return title.map(Title::message).orElseGet(() -> TitleText.untitled(cast.size()));
    }

    public Puzzle untitled() {
        return new Puzzle(Optional.empty(), cast, boat, rules);
    }

    public List<Rule> allRules() {
        return rules.orElse(List.of());
    }

    /** The members with these ids, in the order of the cast. */
    public List<Member> members(Collection<String> ids) {
        return cast.stream().filter(member -> ids.contains(member.id())).toList();
    }

    public List<Member> rowers() {
        return cast.stream().filter(Member::canRow).toList();
    }

    /** "the fox and the goose". */
    public Message mention(Collection<String> ids) {
        return Message.allOf(members(ids).stream().map(Member::mention).toList());
    }
}
