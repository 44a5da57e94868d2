package brainyard.river;

import static java.util.Objects.requireNonNull;

import brainyard.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Who is drawn as what, and how a puzzle's members are spoken of in groups. */
public final class Casting {
    /** Stand-ins for members whom no drawing fits, people first. */
    private static final List<Figure> UNDERSTUDIES = List.of(
            Figure.CHILD,
            Figure.CHILD_B,
            Figure.SHEEP,
            Figure.DOG,
            Figure.CAT,
            Figure.MOUSE,
            Figure.FARMER,
            Figure.GOOSE,
            Figure.FOX,
            Figure.WOLF);

    private final Puzzle puzzle;
    private final Map<Member, Figure> figures = new HashMap<>();

    /** Members whose ids differ only in a number share a drawing, and others get different ones while they last. */
    public Casting(Puzzle puzzle) {
        this.puzzle = puzzle;
        puzzle.cast().forEach(member -> member.ownFigure().ifPresent(figure -> figures.put(member, figure)));
        List<Figure> free = new ArrayList<>(UNDERSTUDIES);
        free.sort(Comparator.comparing(figures::containsValue));
        Map<String, Figure> byKind = new HashMap<>();
        for (Member member : puzzle.cast()) {
            if (!figures.containsKey(member)) {
                byKind.putIfAbsent(member.kind(), free.get(byKind.size() % free.size()));
                figures.put(member, byKind.get(member.kind()));
            }
        }
    }

    public Figure figure(Member member) {
        return requireNonNull(figures.get(member));
    }

    /** Everyone who is drawn like this member, the member included. */
    public List<Member> lookalikes(Member member) {
        return puzzle.cast().stream()
                .filter(other -> figure(other) == figure(member))
                .toList();
    }

    /** Whether the drawing alone says what the member is called, but for a number. */
    public boolean looksLikeItsName(Member member) {
        return Figure.named(Member.withoutNumber(member.called().spelling())).equals(Optional.of(figure(member)));
    }

    /** The number that tells this member from their lookalikes: the one in their name, or their place among them. */
    public Optional<String> number(Member member) {
        List<Member> alike = lookalikes(member);
        String name = member.called().spelling();
        String inName = name.substring(Member.withoutNumber(name).length()).strip();
        return alike.size() == 1
                ? Optional.empty()
                : Optional.of(inName.isEmpty() ? String.valueOf(alike.indexOf(member) + 1) : inName);
    }

    /** The members with these ids, in parts. A part is one member, or all of some lookalikes, such as the wolves. */
    public List<List<Member>> parts(Collection<String> ids) {
        List<Member> members = puzzle.members(ids);
        return members.stream()
                .map(member -> {
                    List<Member> alike = lookalikes(member);
                    return members.containsAll(alike) && alike.stream().allMatch(this::looksLikeItsName)
                            ? alike
                            : List.of(member);
                })
                .distinct()
                .toList();
    }

    /** "the farmer or a dog". */
    public Message anyOf(Collection<String> ids) {
        return Message.anyOf(mentions(ids, Figure::any));
    }

    /** "the fox and the wolves". */
    public Message allOf(Collection<String> ids) {
        return Message.allOf(mentions(ids, Figure::all));
    }

    private List<Message> mentions(Collection<String> ids, Function<Figure, Message> lookalikes) {
        return parts(ids).stream()
                .map(part -> part.size() == 1 ? part.get(0).mention() : lookalikes.apply(figure(part.get(0))))
                .toList();
    }

    /** What the first of these would do to the first of those. Of a stand-in's nature nothing is known, so it eats. */
    public Harm harm(Collection<String> attackers, Collection<String> victims) {
        return puzzle.members(attackers)
                .get(0)
                .ownFigure()
                .flatMap(attacker ->
                        puzzle.members(victims).get(0).ownFigure().map(victim -> Harm.between(attacker, victim)))
                .orElse(Harm.EAT);
    }
}
