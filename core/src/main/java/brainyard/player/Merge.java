package brainyard.player;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.roster.Identities;
import brainyard.roster.Quotas;
import brainyard.roster.Roster;
import brainyard.store.DeckRows;
import brainyard.store.ResultRows;
import brainyard.store.StoredPlayer;
import brainyard.store.StoredResult;
import brainyard.store.Transaction;
import brainyard.store.UnseenRows;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes one player of two, within one transaction, for someone who has played on a new device before bringing their
 * progress to it. What both have, because one imported it from the other, is kept once.
 */
final class Merge {
    private static final int BATCH_BYTES = 1024 * 1024;

    private final Roster roster;
    private final Transaction rows;
    private final ResultReader results;
    private final Player twin;
    private final Player kept;

    Merge(Roster roster, ResultReader results, Player twin, Player kept) {
        this.roster = roster;
        this.rows = roster.rows();
        this.results = results;
        this.twin = twin;
        this.kept = kept;
    }

    /** Gives the kept player every seat, result and deck of the twin, and the twin's place on the device. */
    Player run() {
        requireMergeable();
        StoredPlayer heir = rows.players().get(kept.id());
        rows.tables().reseat(twin.id(), Optional.of(kept.id()));
        rows.unseen()
                .ofPlayer(twin.id())
                .forEach(unseen -> rows.unseen().add(UnseenRows.Unseen.byPlayer(unseen.tableId(), kept.id())));
        moveResults();
        moveDecks();
        rows.players().drillDays(twin.id()).forEach(day -> rows.players().putDrillDay(kept.id(), day));
        Identities.add(rows, heir, Identities.of(rows, rows.players().get(twin.id())));
        new Deletion(rows, twin.id()).deleteWhatIsTheirs();
        roster.attach(kept.id(), heir.name());
        roster.pick(kept.id());
        return heir.toPlayer();
    }

    private void requireMergeable() {
        if (!rows.members().devicesOf(twin.id()).equals(Set.of(roster.device()))) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.twinElsewhere(twin.name()));
        }
        if (rows.tables().ofPlayer(twin.id()).stream()
                .anyMatch(table -> table.playerIds().contains(kept.id()))) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.twinsHaveMet());
        }
    }

    private void moveResults() {
        Map<String, Integer> ownSizes =
                rows.results().lines(kept.id()).stream().collect(toMap(ResultRows.Line::code, ResultRows.Line::size));
        List<ResultRows.Line> twins = rows.results().lines(twin.id());
        List<ResultRows.Line> pairs = twins.stream()
                .filter(line -> ownSizes.containsKey(line.code()))
                .map(line -> new ResultRows.Line(
                        line.code(), line.playedAtMillis(), line.size() + ownSizes.getOrDefault(line.code(), 0)))
                .toList();
        Quotas.requireRoomForGames(rows, kept.id(), twins.size() - pairs.size());
        for (Outline.Batch batch : new Outline(pairs).batches(BATCH_BYTES)) {
            List<String> codes = batch.codes();
            Map<String, StoredResult> copies = rows.results().find(twin.id(), codes);
            rows.results()
                    .find(kept.id(), codes)
                    .forEach((code, result) -> rows.results()
                            .delete(
                                    results.supersedes(requireNonNull(copies.get(code)), result)
                                            ? kept.id()
                                            : twin.id(),
                                    code));
        }
        rows.results().reassign(twin.id(), kept.id());
    }

    private void moveDecks() {
        DeckRows decks = rows.decks();
        for (DeckRows.Listed deck : decks.ofPlayer(twin.id())) {
            Optional<WholeDeck> own = WholeDeck.withOrigin(decks, kept.id(), deck.origin());
            if (own.isPresent()) {
                DeckMerge.of(ExportedDeck.of(WholeDeck.read(decks, decks.get(deck.id()))), own)
                        .save(decks, kept.id());
            } else {
                decks.put(WholeDeck.placedLast(
                        decks,
                        deck.id(),
                        kept.id(),
                        deck.origin(),
                        decks.get(deck.id()).state()));
            }
        }
    }
}
