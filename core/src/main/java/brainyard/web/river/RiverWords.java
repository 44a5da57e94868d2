package brainyard.web.river;

import brainyard.river.AttemptReview;
import brainyard.river.Bank;
import brainyard.river.Casting;
import brainyard.river.Crossing;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.RiverView;
import brainyard.river.Rule;
import brainyard.river.Status;
import brainyard.table.TableView;
import brainyard.text.Words;
import brainyard.web.game.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** River Crossing in sentences, all generated from the puzzle and the view. */
public final class RiverWords {
    private RiverWords() {}

    /** "Ana crossed in 9 moves" or "Ana lost". */
    public static String result(String name, RiverView.Summary attempt) {
        return attempt.status() == Status.SOLVED
                ? name + " crossed in " + Words.count(attempt.moves().orElseThrow(), "move")
                : name + " lost";
    }

    /** What follows the counter's number: "of 25 moves", and once it has passed that, just "moves". */
    public static String outOf(int moves, int limit) {
        return moves <= limit ? "of " + Words.count(limit, "move") : "moves";
    }

    /** Why the counter ended an attempt as lost. Empty if it did not: the attempt was solved or given up. */
    public static Optional<String> overLimit(int moves, int limit, boolean everyoneAcross) {
        if (everyoneAcross) {
            return Optional.of("Everyone got across, but in %d moves, and the limit was %d.".formatted(moves, limit))
                    .filter(reason -> moves > limit);
        }
        return Optional.of(
                        "The limit of %s was reached before everyone was across.".formatted(Words.count(limit, "move")))
                .filter(reason -> moves >= limit);
    }

    /** As {@link #overLimit(int, int, boolean)}, for an attempt of which all the crossings are known. */
    public static Optional<String> overLimit(Puzzle puzzle, List<Crossing> crossings, int limit) {
        int across = crossings.stream()
                .filter(Crossing::valid)
                .mapToInt(made ->
                        (made.from() == Bank.LEFT ? 1 : -1) * made.aboard().size())
                .sum();
        return overLimit(
                crossings.stream().mapToInt(Crossing::cost).sum(),
                limit,
                across == puzzle.cast().size());
    }

    /** Those who are still at it show only as playing. */
    public static List<Standing> standings(TableView<?> table, RiverView view) {
        return Standing.of(
                view.attempts().size(),
                seat -> view.attempts().get(seat).status() == Status.SOLVED
                        ? OptionalInt.of(-view.attempts().get(seat).moves().orElseThrow())
                        : OptionalInt.empty(),
                seat -> switch (view.attempts().get(seat).status()) {
                    case WAITING -> "not begun";
                    case PLAYING -> "playing";
                    case SOLVED -> Words.count(view.attempts().get(seat).moves().orElseThrow(), "move");
                    case LOST ->
                        Standing.fate(table.seats().get(seat))
                                .map(Object::toString)
                                .orElse("lost");
                });
    }

    /** Says what par means, since a child will not know. */
    public static String par(int par) {
        return "Par is " + Words.count(par, "move") + ": nobody can do it in fewer.";
    }

    /** "The fox eats the goose, unless the farmer is there." */
    public static String rule(Puzzle puzzle, Rule rule) {
        Casting casting = new Casting(puzzle);
        if (rule instanceof Rule.Outnumbers) {
            return Words.capitalised(
                    "%s must never outnumber %s.".formatted(casting.allOf(rule.who()), casting.allOf(rule.whom())));
        }
        String harm = "%s %s %s".formatted(casting.anyOf(rule.who()), verb(casting, rule), casting.anyOf(rule.whom()));
        String unless = rule.guards().isEmpty() ? "" : ", unless " + casting.anyOf(rule.guards()) + " is there";
        return Words.capitalised(harm) + unless + ".";
    }

    /** The words between a rule's pictures. */
    public static String verb(Casting casting, Rule rule) {
        return rule instanceof Rule.Outnumbers
                ? "can’t outnumber"
                : casting.harm(rule.who(), rule.whom()).verb() + "s";
    }

    /** "Without the farmer", if every rule has that one guard. */
    public static Optional<String> commonGuard(Puzzle puzzle) {
        List<List<String>> guards =
                puzzle.allRules().stream().map(Rule::guards).distinct().toList();
        return guards.size() == 1 && guards.get(0).size() == 1
                ? Optional.of("Without " + puzzle.mention(guards.get(0), "or"))
                : Optional.empty();
    }

    /** "The boat has 2 seats, and only the farmer can row." */
    public static String boat(Puzzle puzzle) {
        List<String> rowers = puzzle.rowers().stream().map(Member::id).toList();
        String who = rowers.size() == puzzle.cast().size() ? "anyone" : "only " + new Casting(puzzle).allOf(rowers);
        return "The boat has " + Words.count(puzzle.boat().seats(), "seat") + ", and " + who + " can row."
                + puzzle.boat()
                        .maxWeight()
                        .map(most -> " It carries a weight of " + most + " at most.")
                        .orElse("")
                + (hasCosts(puzzle) ? " A crossing takes as many moves as the slowest aboard needs." : "");
    }

    public static boolean hasCosts(Puzzle puzzle) {
        return puzzle.cast().stream().anyMatch(member -> member.costs() > 1);
    }

    public static String prompt(Puzzle puzzle) {
        List<Member> rowers = puzzle.rowers();
        return rowers.size() == 1 ? "Tap who rides with " + rowers.get(0).mention() : "Tap who gets into the boat";
    }

    /** What a member's badges say: whether they row, and their weight and cost where those matter. */
    public static List<String> traits(Puzzle puzzle, Member member) {
        List<String> traits = new ArrayList<>();
        if (member.canRow()) {
            traits.add("rows");
        }
        if (puzzle.boat().maxWeight().isPresent()) {
            traits.add("weighs " + member.weighs());
        }
        if (hasCosts(puzzle)) {
            traits.add("takes " + Words.count(member.costs(), "move"));
        }
        return traits;
    }

    /** The whole board, for those who cannot see it. */
    public static String board(Puzzle puzzle, RiverView.Board board) {
        return "Left bank: %s. Right bank: %s. The boat is at the %s bank."
                .formatted(group(puzzle, board.left()), group(puzzle, board.right()), Words.slug(board.boat()));
    }

    /** What has just moved the boat, for those who cannot see it. A mistake and a hint speak for themselves. */
    public static String news(Puzzle puzzle, RiverView.Board board) {
        return board.undone().isPresent() && board.hint() == null
                ? "A crossing was taken back."
                : board.justMade()
                        .filter(Crossing::valid)
                        .map(made -> crossing(puzzle, made))
                        .orElse("");
    }

    /** "The farmer and the goose crossed to the right bank." */
    public static String crossing(Puzzle puzzle, Crossing crossing) {
        return Words.capitalised("%s %s to the %s bank."
                .formatted(
                        puzzle.mention(crossing.aboard(), "and"),
                        crossing.valid() ? "crossed" : "tried to cross",
                        Words.slug(crossing.from().opposite())));
    }

    /** "Best", "Detour +2", "Mistake +2". */
    public static String mark(AttemptReview.Step step) {
        String name = step.mark() == AttemptReview.Mark.INVALID ? "mistake" : Words.slug(step.mark());
        return Words.capitalised(name) + (step.wasted() > 0 ? " +" + step.wasted() : "");
    }

    private static String group(Puzzle puzzle, List<String> ids) {
        return ids.isEmpty() ? "nobody" : puzzle.mention(ids, "and");
    }
}
