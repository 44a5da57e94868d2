package brainyard.web.river;

import brainyard.household.Household;
import brainyard.progress.History;
import brainyard.progress.PlayedGame;
import brainyard.river.RiverGame;
import brainyard.river.RiverResult;
import brainyard.river.RiverView;
import brainyard.river.Source;
import brainyard.river.progress.Stars;
import brainyard.river.puzzles.Campaign;
import brainyard.river.shelf.Shelf;
import brainyard.table.TableView;
import brainyard.text.Message;
import brainyard.text.RiverText;
import brainyard.web.game.TablePage;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a river table's ending offers next, and says of stars and streaks. */
public record RiverEnding(TableView<RiverView> table, History history, ZoneId zone, Household household) {
    public static RiverEnding of(TablePage<RiverView> page) {
        return new RiverEnding(page.table(), page.history(), page.zone(), page.household());
    }

    private Optional<Source> source(Source.Kind kind) {
        return table.state().source().filter(source -> source.kind() == kind);
    }

    /** As hard as the puzzle just played if that was a new one, and otherwise a gentle start. */
    public Source newPuzzle() {
        return source(Source.Kind.NEW)
                .orElse(new Source(Source.Kind.NEW, table.state().par() > RiverGame.USUAL.par() ? "medium" : "easy"));
    }

    /** The table's players as a form names them, with a rival if the device has only one of them. */
    public List<String> duellists() {
        List<String> own = table.ownPlayers();
        return own.size() == 1 ? household.duellists(household.withId(own.get(0))) : own;
    }

    /** Whether this game has won the last of the campaign's stars. */
    public boolean completesCampaign() {
        return source(Source.Kind.CAMPAIGN).isPresent()
                && hasEveryStar(history.upTo(table.code().text()))
                && !hasEveryStar(history.before(table.code().text()));
    }

    private static boolean hasEveryStar(History history) {
        Map<Source, Integer> earned = Stars.earned(history);
        return Shelf.entries().stream().allMatch(entry -> earned.getOrDefault(entry.source(), 0) == Stars.MOST);
    }

    public Optional<Source> nextInCampaign() {
        return source(Source.Kind.CAMPAIGN)
                .filter(source ->
                        table.alone() && table.seated() && !table.winners().isEmpty())
                .flatMap(source -> Shelf.entries().stream()
                        .map(Campaign.Entry::source)
                        .dropWhile(earlier -> !earlier.equals(source))
                        .skip(1)
                        .findFirst());
    }

    /** Those that a lone player has earned. */
    public Optional<Integer> stars() {
        return result().map(Stars::of);
    }

    private Optional<RiverResult> result() {
        return history.of(RiverResult.class).stream()
                .filter(game -> game.code().equals(table.code().text()))
                .map(PlayedGame::result)
                .findFirst();
    }

    /** A daily result to pass on. It holds no crossing, and so gives nothing away. */
    public Optional<Message> boast() {
        return source(Source.Kind.DAILY).flatMap(daily -> result().map(result -> boast(daily, result)));
    }

    private Message boast(Source daily, RiverResult result) {
        int stars = Stars.of(result);
        long earlier = history.before(table.code().text()).of(RiverResult.class).stream()
                .filter(game -> game.result().source().equals(Optional.of(daily)))
                .count();

        History then = history.upTo(table.code().text());
        Instant played = then.latestFirst(1).get(0).playedAt();
        return RiverText.boastText(
                earlier + 1,
                daily.key(),
                result.helped(),
                result.moves(),
                result.par(),
                result.solved(),
                "★".repeat(stars) + "☆".repeat(Stars.MOST - stars),
                Stars.dailyDays(then, zone, played).streak());
    }
}
