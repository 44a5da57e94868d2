package brainyard.web.guess;

import brainyard.guess.GuessView;
import brainyard.guess.Phase;
import brainyard.table.TableView;
import brainyard.text.Words;
import brainyard.web.game.Standing;
import brainyard.web.game.TablePage;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a seated player's screen shows, and the marks by which its script tells one state of it from the next. */
public final class GuessScreen {
    private GuessScreen() {}

    /** Whether the viewer has yet to turn the piles down. */
    public static boolean studying(GuessView view) {
        return view.phase() == Phase.FACEDOWN || (view.phase() == Phase.STUDY && view.faceUp());
    }

    /** The table's phase, or "waiting" for someone who is ready while others still study. */
    public static String phase(GuessView view) {
        return view.phase() == Phase.STUDY && !view.faceUp() ? "waiting" : Words.slug(view.phase());
    }

    /** Marks a shown card as "right", "wrong" or "unanswered". */
    public static String outcome(GuessView.ShownCard verdict) {
        return verdict.guess() == null ? "unanswered" : verdict.right() ? "right" : "wrong";
    }

    /** The first deal shuts latecomers out, so the page leaves it to the host. */
    public static boolean awaitsFirstDeal(TableView<GuessView> table) {
        return table.open() && table.state().phase() == Phase.DEAL;
    }

    /** Of a large table, only the viewer and the leaders fit among the scores. */
    public static List<Integer> seatsInSight(TableView<GuessView> table) {
        return GuessWords.standings(table).stream()
                .map(Standing::seat)
                .sorted(Comparator.comparing(seat -> !table.mine(seat)))
                .limit(TablePage.FEW)
                .sorted()
                .toList();
    }

    /** Any of the device's seats can turn the piles for all of them, unless it has given up. */
    public static int studyingSeat(TablePage<GuessView> page) {
        return page.ownSeats().stream()
                .min(Comparator.comparing(page.table().state().resigned()::get))
                .orElseThrow();
    }

    /** The pile that is being asked, or else the one that was asked last. */
    public static int pileInSight(GuessView view) {
        if (view.ask() != null) {
            return view.ask().pile();
        }
        return view.last() == null ? 0 : view.last().pile();
    }

    /** Changes when the viewer's own part of the screen does. Null on a shared device, where every part is their own. */
    public static @Nullable String ownFingerprint(TablePage<GuessView> page) {
        GuessView view = page.table().state();
        if (view.apart().isEmpty()) {
            return null;
        }
        if (studying(view)) {
            return phase(view);
        }
        int seat = page.ownSeats().get(0);
        return phase(view) + " " + view.apart().get().step() + " " + view.dealer() + " "
                + page.table().seats().get(seat).n() + " " + view.resigned().get(seat) + " "
                + page.table().open();
    }

    /** Changes whenever a card is shown, even at the place that was shown last. */
    public static String verdictFingerprint(GuessView view) {
        return view.last() == null ? "" : view.last().place().label() + view.tries() + view.triesLeft();
    }
}
