package brainyard.player;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.roster.Roster;
import brainyard.store.MemberRows;
import brainyard.store.Store;
import brainyard.store.StoredPlayer;
import brainyard.table.Code;
import brainyard.table.Device;
import brainyard.table.Tables;
import brainyard.text.ErrorText;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Everything that a device can do about its players. */
public final class Players {
    private final Store store;
    private final Tables tables;
    private final Turns turns;
    private final ResultReader results;

    public Players(Store store, Tables tables, Turns turns, ResultReader results) {
        this.store = store;
        this.tables = tables;
        this.turns = turns;
        this.results = results;
    }

    public Household household(Device device) {
        return device.equals(Device.UNKNOWN)
                ? Household.NONE
                : store.read(rows -> new Roster(rows, device.id()).household());
    }

    /** The player, if the device acts for them. */
    public Player own(Device device, String id) {
        return store.read(rows -> new Roster(rows, device.id()).own(id)).toPlayer();
    }

    /** Adds and picks a player. If the device has one of that name, they are the same player. */
    public Player add(Device device, String name) {
        PlayerRef named = new PlayerRef.Named(PlayerName.typed(name));
        return store.write(rows -> {
            Roster roster = new Roster(rows, device.id());
            String id = roster.findOrAdd(named);
            roster.pick(id);
            return roster.own(id).toPlayer();
        });
    }

    public void setPicked(Device device, String id, boolean picked) {
        store.change(rows -> {
            Roster roster = new Roster(rows, device.id());
            roster.own(id);
            if (picked) {
                roster.pick(id);
            } else {
                roster.unpick(id::equals);
            }
        });
    }

    /** Remembers who is playing, for the next set-up form, and the device's time zone. Those who gave no name are not picked. */
    public void startedPlaying(Device device, List<PlayerRef> players, Optional<ZoneId> zone) {
        store.change(rows -> {
            Roster roster = new Roster(rows, device.id());
            Household household = roster.household();
            roster.unpick(everyone -> true);
            players.stream()
                    .filter(meant ->
                            !(meant instanceof PlayerRef.Named by && by.name().unnamed()))
                    .forEach(meant -> household.find(meant).ifPresent(player -> roster.pick(player.id())));
            household.all().stream()
                    .filter(player -> zone.isPresent() && !zone.equals(player.zone()))
                    .forEach(player ->
                            rows.players().put(rows.players().get(player.id()).withZone(zone)));
        });
    }

    public Player rename(Device device, String id, String name) {
        change(device, id, (roster, player) -> roster.rename(id, PlayerName.typed(name)));
        return own(device, id);
    }

    public void setFace(Device device, String id, int face) {
        change(device, id, (roster, player) -> roster.rows().players().put(player.withFace(face)));
    }

    /** Changes a player of the device, and tells their tables. */
    private void change(Device device, String id, BiConsumer<Roster, StoredPlayer> change) {
        store.change(rows -> {
            Roster roster = new Roster(rows, device.id());
            change.accept(roster, roster.own(id));
        });
        tables.playerChanged(id);
    }

    /** At a table with others, it counts as giving up. */
    public void delete(Device device, String id) {
        own(device, id);
        boolean deleted = false;
        // A rematch can seat the player again between the two steps.
        while (!deleted) {
            Set<String> awaiting = store.read(rows -> new Deletion(rows, id).tablesAwaitingThem());
            awaiting.forEach(code -> tables.withdraw(new Code(code), id, device));
            deleted = store.write(rows -> new Deletion(rows, id).runIfWithdrawnFrom(awaiting));
        }
        tables.playerChanged(id);
    }

    public int countDevices(Player player) {
        return store.read(rows -> rows.members().ofPlayer(player.id()).size());
    }

    /** Refuses if that would leave no way back to the player. */
    public void removeFromDevice(Device device, String id) {
        change(device, id, (roster, player) -> {
            MemberRows members = roster.rows().members();
            if (members.ofPlayer(id).size() == 1 && player.linkHash().isEmpty()) {
                throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.onlyDevice());
            }
            members.delete(device.id(), id);
        });
    }

    /** Also cancels the private link, which any of those devices may still hold. */
    public void removeFromOtherDevices(Device device, String id) {
        change(device, id, (roster, player) -> {
            MemberRows members = roster.rows().members();
            roster.rows().players().put(player.withLink(Optional.empty()));
            members.devicesOf(id).stream()
                    .filter(other -> !other.equals(device.id()))
                    .forEach(other -> members.delete(other, id));
        });
    }

    /** Gives the player this name, adds them to the device if they are not on it, and picks them. The caller has checked the device's right to them. */
    public void addToDevice(Device device, Player player, PlayerName name) {
        store.change(rows -> {
            Roster roster = new Roster(rows, device.id());
            roster.rename(player.id(), name);
            if (!roster.has(player.id())) {
                roster.attach(player.id(), name);
            }
            roster.pick(player.id());
        });
        tables.playerChanged(player.id());
    }

    /** As {@link #addToDevice}, and gives them all that their twin there has played. */
    public void addToDeviceAndMerge(Device device, Player kept) {
        Optional<Player> twin = household(device).twinOf(kept);
        if (twin.isEmpty()) {
            addToDevice(device, kept, kept.name());
            return;
        }
        // A deck that both have is read whole, twice.
        turns.in(
                Lane.LARGE_BULK,
                device.id(),
                () -> store.write(rows -> new Merge(new Roster(rows, device.id()), results, twin.get(), kept).run()));
        List.of(twin.get().id(), kept.id()).forEach(tables::playerChanged);
    }
}
