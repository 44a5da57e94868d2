package brainyard.player;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.store.Database;
import brainyard.store.MergeStore;
import brainyard.store.PlayerStore;
import brainyard.table.Device;
import brainyard.table.Secrets;
import brainyard.table.Tables;
import brainyard.work.BulkJobs;
import io.vertx.core.Future;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** Everything that a device can do about its players. Call it from the same event loop as {@link Tables}. */
public final class Players {
    private final PlayerStore store;
    private final MergeStore merges;
    private final Tables tables;
    private final BulkJobs jobs;

    public Players(Database database, Tables tables, BulkJobs jobs) {
        this.jobs = jobs;
        this.store = new PlayerStore(database);
        this.merges = new MergeStore(database);
        this.tables = tables;
    }

    public Future<Household> household(Device device) {
        return store.household(device.id());
    }

    /** The player, if the device acts for them. */
    public Future<Player> own(Device device, String id) {
        return household(device)
                .compose(household ->
                        household.withId(id).map(Future::succeededFuture).orElseGet(() -> refuse(id)));
    }

    private Future<Player> refuse(String id) {
        return store.find(id)
                .map(elsewhere -> elsewhere.isPresent()
                        ? new Refusal(
                                Refusal.Kind.NOT_YOURS,
                                "That player is not on this device. Their private link adds them.")
                        : new Refusal(Refusal.Kind.UNKNOWN, "There is no such player."))
                .compose(Future::failedFuture);
    }

    /** Adds and picks a player. If the device has one of that name, they are the same player. */
    public Future<Player> add(Device device, String name) {
        return store.add(device.id(), PlayerName.typed(name)).compose(id -> own(device, id));
    }

    public Future<?> setPicked(Device device, String id, boolean picked) {
        return own(device, id).compose(player -> store.setPicked(device.id(), id, picked));
    }

    /** Remembers who is playing, for the next set-up form. Those who gave no name are not picked. */
    public Future<?> startedPlaying(Device device, List<PlayerRef> players, Optional<ZoneId> zone) {
        List<PlayerRef> named = players.stream()
                .filter(player ->
                        !(player instanceof PlayerRef.Named by && by.name().unnamed()))
                .toList();
        return store.startedPlaying(device.id(), named, zone);
    }

    public Future<Player> rename(Device device, String id, String name) {
        return own(device, id)
                .compose(player -> store.rename(device.id(), id, PlayerName.typed(name)))
                .onSuccess(renamed -> tables.playerChanged(id))
                .compose(renamed -> own(device, id));
    }

    public Future<?> setFace(Device device, String id, int face) {
        return own(device, id).compose(player -> store.setFace(id, face)).onSuccess(set -> tables.playerChanged(id));
    }

    /** At a table with others, it counts as giving up. */
    public Future<?> delete(Device device, String id) {
        return own(device, id)
                .compose(player -> withdrawAndDelete(device, id))
                .onSuccess(deleted -> tables.playerChanged(id));
    }

    /** A rematch can seat the player again between the two. */
    private Future<Boolean> withdrawAndDelete(Device device, String id) {
        return tables.withdraw(id, device)
                .compose(codes -> store.delete(id, codes))
                .compose(deleted -> deleted ? Future.succeededFuture(true) : withdrawAndDelete(device, id));
    }

    public Future<Integer> countDevices(Player player) {
        return store.countDevices(player.id());
    }

    public Future<?> removeFromDevice(Device device, String id) {
        return own(device, id)
                .compose(player -> store.removeFromDevice(device.id(), id))
                .onSuccess(removed -> tables.playerChanged(id));
    }

    public Future<?> removeFromOtherDevices(Device device, String id) {
        return own(device, id)
                .compose(player -> store.removeFromOtherDevices(device.id(), id))
                .onSuccess(removed -> tables.playerChanged(id));
    }

    /** Makes the secret of a new private link, and so cancels the old one. It cannot be read again later. */
    public Future<String> replaceLink(Device device, String id) {
        return own(device, id).compose(player -> replaceLink(store, player));
    }

    /** For whoever runs the server, who needs no device. */
    public static Future<String> replaceLink(PlayerStore store, Player player) {
        String secret = Secrets.create();
        return store.replaceLink(player.id(), Secrets.hash(secret)).map(secret);
    }

    public Future<Player> linkedBy(String secret) {
        return store.findByLink(Secrets.hash(secret))
                .map(found -> found.orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNKNOWN,
                        "This link does not work. It may be incomplete, or a newer one may have replaced it. "
                                + "Make a new one under Settings, on a device that has the player.")));
    }

    /** Adds the link's player to the device, under a new name if one is given. */
    public Future<Player> followLink(Device device, String secret, Optional<String> newName) {
        return linkedBy(secret).compose(player -> addToDevice(device, player.id(), newName.orElse(player.name())));
    }

    /** Adds the link's player to the device, and gives them all that their twin there has played. */
    public Future<?> followLinkAndMerge(Device device, String secret) {
        return linkedBy(secret)
                .compose(kept -> household(device)
                        .compose(household -> household
                                .twinOf(kept)
                                .<Future<?>>map(twin -> merge(device, twin, kept))
                                .orElseGet(() -> addToDevice(device, kept.id(), kept.name()))));
    }

    private Future<?> merge(Device device, Player twin, Player kept) {
        // A deck that both have is read whole, twice.
        return jobs.run(
                        device.id(),
                        BulkJobs.Size.LARGE,
                        () -> merges.merge(
                                        device.id(),
                                        twin,
                                        kept,
                                        deck -> ExportedDeck.of(deck).incoming())
                                .await())
                .onSuccess(merged -> List.of(twin.id(), kept.id()).forEach(tables::playerChanged));
    }

    private Future<Player> addToDevice(Device device, String id, String name) {
        return store.addToDevice(device.id(), id, PlayerName.typed(name))
                .onSuccess(named -> tables.playerChanged(id))
                .compose(named -> own(device, id));
    }
}
