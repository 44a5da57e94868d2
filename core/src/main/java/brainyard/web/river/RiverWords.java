package brainyard.web.river;

import brainyard.river.AttemptReview;
import brainyard.river.Bank;
import brainyard.river.Casting;
import brainyard.river.Crossing;
import brainyard.river.Harm;
import brainyard.river.Member;
import brainyard.river.Puzzle;
import brainyard.river.RiverView;
import brainyard.river.Rule;
import brainyard.river.Status;
import brainyard.table.TableView;
import brainyard.text.Message;
import brainyard.text.PageOutput;
import brainyard.text.RiverText;
import brainyard.text.TitleText;
import brainyard.web.game.Standing;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** River Crossing in sentences, all generated from the puzzle and the view. */
public final class RiverWords {
    private static final Pattern ENDS_IN_A_MARK = Pattern.compile("(?s).*[.?!…]");

    private RiverWords() {}

    /** The puzzle's heading with a full stop, unless it ends in a mark of its own in the language of the page. */
    public static Content headingAsSentence(Puzzle puzzle) {
        Message heading = puzzle.heading();
        return page -> {
            boolean marked = ENDS_IN_A_MARK
                    .matcher(heading.in(PageOutput.languageOf(page)))
                    .matches();
            (marked ? heading : TitleText.withStop(heading)).writeTo(page);
        };
    }

    /** "Ana crossed in 9 moves" or "Ana lost". */
    public static Message result(TableView<RiverView> table, int seat) {
        RiverView.Summary attempt = table.state().attempts().get(seat);
        return attempt.status() == Status.SOLVED
                ? RiverText.resultSolved(attempt.moves().orElseThrow(), table.name(seat))
                : RiverText.resultLost(table.name(seat));
    }

    /** "3 of 25 moves", and once it has passed that, just "26 moves". */
    public static Message counter(int moves, int limit) {
        return moves <= limit ? RiverText.counterWithinLimit(limit, moves) : RiverText.counterPastLimit(moves);
    }

    /** Why the counter ended an attempt as lost. Empty if it did not: the attempt was solved or given up. */
    public static Optional<Message> overLimit(int moves, int limit, boolean everyoneAcross) {
        return everyoneAcross
                ? Optional.of(RiverText.limitPassed(limit, moves)).filter(reason -> moves > limit)
                : Optional.of(RiverText.limitReached(limit)).filter(reason -> moves >= limit);
    }

    /** As {@link #overLimit(int, int, boolean)}, for an attempt of which all the crossings are known. */
    public static Optional<Message> overLimit(Puzzle puzzle, List<Crossing> crossings, int limit) {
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
                    case WAITING -> RiverText.standingWaiting();
                    case PLAYING -> RiverText.standingPlaying();
                    case SOLVED ->
                        RiverText.standingSolved(
                                view.attempts().get(seat).moves().orElseThrow());
                    case LOST -> Standing.fate(table.seats().get(seat)).orElse(RiverText.standingLost());
                });
    }

    /** "The fox eats the goose, unless the farmer is there." */
    public static Message rule(Puzzle puzzle, Rule rule) {
        Casting casting = new Casting(puzzle);
        if (rule instanceof Rule.Outnumbers) {
            return RiverText.ruleOutnumbers(
                    casting.allOf(rule.who()),
                    rule.who().size(),
                    casting.allOf(rule.whom()),
                    rule.whom().size());
        }
        Harm harm = casting.harm(rule.who(), rule.whom());
        Message who = casting.anyOf(rule.who());
        Message whom = casting.anyOf(rule.whom());
        int whoCount = casting.parts(rule.who()).size();
        int whomCount = casting.parts(rule.whom()).size();
        return rule.guards().isEmpty()
                ? RiverText.ruleHarms(harm, who, whoCount, whom, whomCount)
                : RiverText.ruleHarmsUnless(
                        casting.anyOf(rule.guards()),
                        casting.parts(rule.guards()).size(),
                        harm,
                        who,
                        whoCount,
                        whom,
                        whomCount);
    }

    /** The words between a rule's pictures. */
    public static Message verb(Casting casting, Rule rule) {
        return rule instanceof Rule.Outnumbers
                ? RiverText.rulesOutnumbers(rule.who().size())
                : RiverText.rulesHarms(casting.harm(rule.who(), rule.whom()), casting.anyOf(rule.who()));
    }

    /** "Without the farmer", if every rule has that one guard. */
    public static Optional<Message> commonGuard(Puzzle puzzle) {
        List<List<String>> guards =
                puzzle.allRules().stream().map(Rule::guards).distinct().toList();
        return guards.size() == 1 && guards.get(0).size() == 1
                ? Optional.of(RiverText.rulesWithout(puzzle.mention(guards.get(0))))
                : Optional.empty();
    }

    /** "The boat has 2 seats, and only the farmer can row." */
    public static Message boat(Puzzle puzzle) {
        List<String> rowers = puzzle.rowers().stream().map(Member::id).toList();
        int seats = puzzle.boat().seats();
        return Message.sentences(List.of(
                rowers.size() == puzzle.cast().size()
                        ? RiverText.boatAnyoneRows(seats)
                        : RiverText.boatSomeRow(seats, new Casting(puzzle).allOf(rowers), rowers.size()),
                puzzle.boat()
                        .maxWeight()
                        .map(String::valueOf)
                        .map(RiverText::boatMostWeight)
                        .orElse(Message.NONE),
                hasCosts(puzzle) ? RiverText.boatPace() : Message.NONE));
    }

    public static boolean hasCosts(Puzzle puzzle) {
        return puzzle.cast().stream().anyMatch(member -> member.costs() > 1);
    }

    public static Message prompt(Puzzle puzzle) {
        List<Member> rowers = puzzle.rowers();
        return rowers.size() == 1 ? RiverText.promptSoleRower(rowers.get(0).mention()) : RiverText.promptAnyRower();
    }

    /** "Farmer, left bank, rows". */
    public static Message actor(Puzzle puzzle, Member member, Bank bank) {
        List<Message> parts = new ArrayList<>(List.of(RiverText.actor(bank, member.label())));
        parts.addAll(traits(puzzle, member));
        return Message.series(parts);
    }

    /** What a member's badges say: whether they row, and their weight and cost where those matter. */
    public static List<Message> traits(Puzzle puzzle, Member member) {
        List<Message> traits = new ArrayList<>();
        if (member.canRow()) {
            traits.add(RiverText.traitRows(member.mention()));
        }
        if (puzzle.boat().maxWeight().isPresent()) {
            traits.add(RiverText.traitWeighs(String.valueOf(member.weighs()), member.mention()));
        }
        if (hasCosts(puzzle)) {
            traits.add(RiverText.traitTakes(member.costs(), member.mention()));
        }
        return traits;
    }

    /** The whole board, for those who cannot see it. */
    public static Message board(Puzzle puzzle, RiverView.Board board) {
        return RiverText.board(
                board.boat(),
                puzzle.mention(board.left()),
                board.left().size(),
                puzzle.mention(board.right()),
                board.right().size());
    }

    /** What has just moved the boat, for those who cannot see it. A mistake and a hint speak for themselves. */
    public static Message news(Puzzle puzzle, RiverView.Board board) {
        return board.undone().isPresent() && board.hint() == null
                ? RiverText.undone()
                : board.justMade()
                        .filter(Crossing::valid)
                        .map(made -> crossing(puzzle, made))
                        .orElse(Message.NONE);
    }

    /** "The farmer and the goose crossed to the right bank." */
    public static Message crossing(Puzzle puzzle, Crossing crossing) {
        Bank to = crossing.from().opposite();
        Message who = puzzle.mention(crossing.aboard());
        int count = crossing.aboard().size();
        return crossing.valid() ? RiverText.crossed(to, who, count) : RiverText.triedToCross(to, who, count);
    }

    /** "Best", "Detour +2", "Mistake +2". */
    public static Message mark(AttemptReview.Step step) {
        return RiverText.crossingsMark(step.mark(), step.wasted());
    }
}
