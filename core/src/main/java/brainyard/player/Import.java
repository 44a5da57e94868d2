package brainyard.player;

import static java.util.stream.Collectors.toMap;

import brainyard.game.Refusal;
import brainyard.household.Player;
import brainyard.household.PlayerRef;
import brainyard.roster.Identities;
import brainyard.roster.Quotas;
import brainyard.roster.Roster;
import brainyard.store.ResultRows;
import brainyard.store.Store;
import brainyard.store.StoreFailure;
import brainyard.store.StoredPlayer;
import brainyard.store.StoredResult;
import brainyard.store.Transaction;
import brainyard.table.Device;
import brainyard.text.ErrorText;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One file on its way in. It is all checked before any of it is stored, and then stored in batches. */
final class Import {
    /** Small enough that no move waits long behind it. */
    private static final int BATCH_BYTES = 512 * 1024;

    private final Store store;
    private final ResultReader results;
    private final Device device;
    private final Export.Owner owner;
    private final PlayerRef heir;

    /** Empty if the heir is a new player. */
    private final String heirId;

    /** The size of each game that the heir has, by its code. */
    private final Map<String, Integer> ownGames;

    private int games;
    private int newGames;
    private int decks;
    private int newDecks;

    private final List<StoredResult> gameBatch = new ArrayList<>();
    private final List<DeckMerge> deckBatch = new ArrayList<>();
    private long batchBytes;
    private long addedBytes;
    private @Nullable Player player;

    /** @param heir a player of the device, or the name of a new one, who may bring any number of games */
    Import(Store store, ResultReader results, Device device, Export.Owner owner, PlayerRef heir) {
        this.store = store;
        this.results = results;
        this.device = device;
        this.owner = owner;
        this.heir = heir;
        heirId = heir instanceof PlayerRef.Known known ? known.id() : "";
        ownGames = store.read(rows -> rows.results().lines(heirId)).stream()
                .collect(toMap(ResultRows.Line::code, ResultRows.Line::size));
    }

    Imports.Report run(ExportReader file) throws IOException {
        file.read(this::check, this::check);
        file.read(this::take, this::take);
        return new Imports.Report(
                storeBatch(), new Imports.Additions(newGames, newDecks), games - newGames, decks - newDecks);
    }

    private void check(StoredResult game) {
        games++;
        newGames += ownGames.containsKey(game.code()) ? 0 : 1;
    }

    /** A merge can be refused, so it is tried out. */
    private void check(ExportedDeck deck) {
        decks++;
        Optional<WholeDeck> own = ownCopy(deck);
        if (own.isPresent()) {
            deck.mergedInto(own);
        } else {
            newDecks++;
        }
    }

    private Optional<WholeDeck> ownCopy(ExportedDeck deck) {
        return heirId.isEmpty()
                ? Optional.empty()
                : store.read(rows -> WholeDeck.withOrigin(rows.decks(), heirId, deck.id()));
    }

    private void take(StoredResult game) {
        Integer stored = ownGames.get(game.code());
        gameBatch.add(game);
        grow(Outline.CODE_AND_TIMES + game.size(), stored == null ? 0 : Outline.CODE_AND_TIMES + stored);
    }

    private void take(ExportedDeck deck) {
        DeckMerge merge = DeckMerge.of(deck, ownCopy(deck));
        deckBatch.add(merge);
        grow(merge.size(), merge.ownState().map(String::length).orElse(0));
    }

    private void grow(long size, long sizeAlreadyStored) {
        // Saving reads the copy that is stored.
        batchBytes += Math.max(size, sizeAlreadyStored);
        addedBytes += Math.max(0, size - sizeAlreadyStored);
        if (batchBytes >= BATCH_BYTES) {
            storeBatch();
        }
    }

    private Player storeBatch() {
        Optional<Player> begun = Optional.ofNullable(player);
        try {
            player = store.write(rows -> {
                Player receiver = begun.orElseGet(() -> begin(rows));
                Groups.of(gameBatch, ResultRows.MOST_KEYS).forEach(group -> save(rows.results(), receiver.id(), group));
                deckBatch.forEach(merge -> merge.save(rows.decks(), receiver.id()));
                return receiver;
            });
        } catch (StoreFailure failure) {
            throw begun.isEmpty() ? failure : new Refusal(Refusal.Kind.UNAVAILABLE, ErrorText.importCutShort());
        }
        device.allowance().spend(addedBytes);
        gameBatch.clear();
        deckBatch.clear();
        batchBytes = 0;
        addedBytes = 0;
        return player;
    }

    /** Makes or finds the player, gives them what the file says of them, and picks them. */
    private Player begin(Transaction rows) {
        Roster roster = new Roster(rows, device.id());
        Quotas.requireRoomForDecks(rows, device.id(), newDecks);
        StoredPlayer receiver;
        if (heir instanceof PlayerRef.Named newcomer) {
            StoredPlayer added = roster.add(newcomer.name());
            receiver = added.withOrigin(owner.id()).withFace(owner.face().orElse(added.face()));
        } else {
            receiver = roster.own(roster.findOrAdd(heir));
            Quotas.requireRoomForGames(rows, heirId, newGames);
        }
        rows.players()
                .put(receiver.withZone(receiver.zone().or(() -> owner.zone().map(ZoneId::of))));
        Identities.add(rows, receiver, owner.ids());
        owner.drillDays().orElse(List.of()).forEach(day -> rows.players().putDrillDay(receiver.id(), day));
        roster.pick(receiver.id());
        return roster.own(receiver.id()).toPlayer();
    }

    private void save(ResultRows rows, String playerId, List<StoredResult> incoming) {
        Map<String, StoredResult> own =
                rows.find(playerId, incoming.stream().map(StoredResult::code).toList());
        rows.put(incoming.stream()
                .map(game -> game.withPlayer(playerId))
                .filter(game -> !own.containsKey(game.code()) || results.supersedes(game, own.get(game.code())))
                .toList());
    }
}
