package brainyard.river.puzzles;

import static brainyard.river.Figure.CHILD;
import static brainyard.river.Figure.CHILD_B;

import brainyard.river.Figure;
import brainyard.river.Member;
import brainyard.river.Name;
import brainyard.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Like characters in a cast, such as three wolves.
 *
 * @param rowers how many of them can row
 */
public record Role(Figure figure, int count, int rowers, int weight, int cost) {
    private static final Pattern ID = Pattern.compile("([a-z-]+)([1-9]?)");

    public static Role of(Figure figure, int count) {
        return new Role(figure, count, 0, 1, 1);
    }

    public Role rowing() {
        return withRowers(count);
    }

    public Role withRowers(int rowers) {
        return new Role(figure, count, rowers, weight, cost);
    }

    public Role weighing(int weight) {
        return new Role(figure, count, rowers, weight, cost);
    }

    public Role costing(int cost) {
        return new Role(figure, count, rowers, weight, cost);
    }

    /** "fox" for one, and "wolf1", "wolf2" for several. */
    public List<String> ids() {
        return IntStream.range(0, count).mapToObj(this::id).toList();
    }

    public static List<Member> cast(List<Role> roles) {
        return roles.stream()
                .flatMap(role -> IntStream.range(0, role.count).mapToObj(role::member))
                .toList();
    }

    /** The member that some role would have under this id, but for rowing, weight and cost. */
    public static Optional<Member> memberWithId(String id) {
        Matcher parts = ID.matcher(id);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int number = parts.group(2).isEmpty() ? 0 : Integer.parseInt(parts.group(2));
        return Words.withSlug(Figure.class, parts.group(1))
                .map(figure -> number == 0
                        ? of(figure, 1).member(0)
                        : of(figure, number + 1).member(number - 1));
    }

    private String id(int index) {
        return Words.slug(figure) + (count == 1 ? "" : index + 1);
    }

    private Member member(int index) {
        boolean child = figure == CHILD || figure == CHILD_B;
        Name name = Name.of(figure, count == 1 ? Optional.empty() : Optional.of(index + 1));
        return new Member(
                id(index),
                child ? Optional.of(name) : Optional.empty(),
                Optional.empty(),
                index < rowers ? Optional.of(true) : Optional.empty(),
                unlessDefault(weight),
                unlessDefault(cost));
    }

    private static Optional<Integer> unlessDefault(int amount) {
        return amount == 1 ? Optional.empty() : Optional.of(amount);
    }
}
