package brainyard.player;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.store.Database;
import brainyard.store.DeckMerge;
import brainyard.store.DeckStore;
import brainyard.store.ImportStore;
import brainyard.store.Outline;
import brainyard.store.ResultStore;
import brainyard.store.StoreFailure;
import brainyard.table.Device;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One file on its way in. It runs as a bulk job, and checks the whole file before it stores any of it. */
final class Import {
    /** Small enough that no move waits long behind it. */
    private static final int BATCH_BYTES = 512 * 1024;

    private final ImportStore store;
    private final DeckStore decks;
    private final Device device;
    private final ImportStore.Owner owner;
    private final PlayerRef heir;

    /** The size of each game that the heir has, by its code. */
    private final Map<String, Integer> ownGames;

    /** The id of each deck that the heir has, by its origin. */
    private final Map<String, String> ownDecks;

    private int games;
    private int newGames;
    private int deckCount;
    private int newDecks;

    private ImportStore.Batch batch = emptyBatch();
    private long batchBytes;
    private long addedBytes;
    private @Nullable Player player;

    Import(Database database, Device device, ImportStore.Owner owner, PlayerRef heir) {
        this.store = new ImportStore(database);
        this.decks = new DeckStore(database);
        this.device = device;
        this.owner = owner;
        this.heir = heir;
        String id = heir instanceof PlayerRef.Known known ? known.id() : "";
        ownGames = new ResultStore(database)
                .outline(id).await().lines().stream().collect(toMap(Outline.Line::code, Outline.Line::size));
        ownDecks = decks.list(id).await().stream().collect(toMap(DeckStore.Listed::origin, DeckStore.Listed::id));
    }

    private static ImportStore.Batch emptyBatch() {
        return new ImportStore.Batch(new ArrayList<>(), new ArrayList<>());
    }

    Imports.Report run(ExportReader file) throws IOException {
        file.read(this::check, this::check);
        file.read(this::take, this::take);
        return new Imports.Report(
                store(), new ImportStore.Additions(newGames, newDecks), games - newGames, deckCount - newDecks);
    }

    private void check(ResultStore.WithRivals game) {
        games++;
        newGames += ownGames.containsKey(game.result().code()) ? 0 : 1;
    }

    /** A merge can be refused, so it is tried out. */
    private void check(ExportedDeck deck) {
        deckCount++;
        if (ownDecks.containsKey(deck.id())) {
            merge(deck);
        } else {
            newDecks++;
        }
    }

    private DeckMerge merge(ExportedDeck deck) {
        return DeckMerge.of(
                deck.incoming(),
                Optional.ofNullable(ownDecks.get(deck.id()))
                        .map(id -> decks.whole(id).await()));
    }

    private void take(ResultStore.WithRivals game) {
        Outline.Line line = Outline.Line.of(
                game.result().code(),
                game.result().detail().length() + game.rivals().length());
        batch.games().add(game);
        grow(line.size(), ownGames.getOrDefault(line.code(), 0));
    }

    private void take(ExportedDeck deck) {
        DeckMerge merge = merge(deck);
        batch.decks().add(merge);
        grow(merge.change().size(), merge.ownState().map(String::length).orElse(0));
    }

    private void grow(long size, long sizeAlreadyStored) {
        batchBytes += size;
        addedBytes += Math.max(0, size - sizeAlreadyStored);
        if (batchBytes >= BATCH_BYTES) {
            store();
        }
    }

    private Player store() {
        try {
            player = (player == null
                            ? store.begin(
                                    device.id(), heir, owner, new ImportStore.Additions(newGames, newDecks), batch)
                            : store.add(player, batch))
                    .await();
        } catch (StoreFailure failure) {
            throw player == null
                    ? failure
                    : new Refusal(
                            Refusal.Kind.UNAVAILABLE,
                            "The server could not use its database, so only a part of the file came in. Import it again: nothing is added twice.");
        }
        device.allowance().spend(addedBytes);
        batch = emptyBatch();
        batchBytes = 0;
        addedBytes = 0;
        return player;
    }
}
