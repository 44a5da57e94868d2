package brainyard.roster;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.store.MemberRows.Membership;
import brainyard.store.StoredPlayer;
import brainyard.store.Transaction;
import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;

/** One device's players, within a transaction. */
public record Roster(Transaction rows, String device) {
    public Household household() {
        List<Player> all = rows.players().onDevice(device).stream()
                .map(StoredPlayer::toPlayer)
                .toList();
        Household unpicked = new Household(all, List.of());
        return all.isEmpty()
                ? unpicked
                : new Household(
                        all,
                        members().stream()
                                .filter(member -> member.picked().isPresent())
                                .sorted(Comparator.comparingInt(
                                        member -> member.picked().getAsInt()))
                                .flatMap(member -> unpicked.withId(member.playerId()).stream())
                                .toList());
    }

    private List<Membership> members() {
        return rows.members().ofDevice(device);
    }

    public boolean has(String id) {
        return rows.members().devicesOf(id).contains(device);
    }

    /** The player, if the device acts for them. */
    public StoredPlayer own(String id) {
        StoredPlayer player =
                rows.players().find(id).orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchPlayer()));
        if (!has(id)) {
            throw new Refusal(Refusal.Kind.NOT_YOURS, ErrorText.playerElsewhere());
        }
        return player;
    }

    /** The player's id. One who is given by a name that nobody here has is created. */
    public String findOrAdd(PlayerRef meant) {
        if (meant instanceof PlayerRef.Named by) {
            return named(by.name()).orElseGet(() -> add(by.name()).id());
        }
        String id = ((PlayerRef.Known) meant).id();
        if (!has(id)) {
            throw new Refusal(Refusal.Kind.CONFLICT, ErrorText.playerGone());
        }
        return id;
    }

    private Optional<String> named(PlayerName name) {
        String key = name.key();
        return members().stream()
                .filter(member -> member.nameKey().equals(key))
                .map(Membership::playerId)
                .findFirst();
    }

    /** Creates a player, with the next face in turn. */
    public StoredPlayer add(PlayerName name) {
        String id = UUID.randomUUID().toString();
        requireFree(name, id, ErrorText::nameTaken);
        StoredPlayer player = new StoredPlayer(id, name, nextPlace(), Optional.empty(), Optional.empty(), id);
        rows.players().put(player);
        attach(id, name);
        return player;
    }

    private int nextPlace() {
        return members().stream().mapToInt(member -> member.added() + 1).max().orElse(0);
    }

    /** For a player who is not on the device yet, and whose name is free on it. */
    public void attach(String id, PlayerName name) {
        Quotas.requireRoomForPlayer(rows, device, id);
        rows.members().put(new Membership(device, id, name.key(), nextPlace(), OptionalInt.empty()));
    }

    /** On all their devices. This one need not have them yet. */
    public void rename(String id, PlayerName name) {
        requireFree(name, id, ErrorText::nameTaken);
        for (Membership member : rows.members().ofPlayer(id)) {
            new Roster(rows, member.device()).requireFree(name, id, ErrorText::nameTakenElsewhere);
            rows.members().put(member.withNameKey(name.key()));
        }
        rows.players().put(rows.players().get(id).withName(name));
    }

    private void requireFree(PlayerName name, String forId, Function<PlayerName, Message> reason) {
        if (named(name).filter(holder -> !holder.equals(forId)).isPresent()) {
            throw new Refusal(Refusal.Kind.CONFLICT, reason.apply(name));
        }
    }

    /** After those who are picked already. */
    public void pick(String id) {
        List<Membership> members = members();
        int place = members.stream()
                        .flatMapToInt(member -> member.picked().stream())
                        .max()
                        .orElse(-1)
                + 1;
        members.stream()
                .filter(member ->
                        member.playerId().equals(id) && member.picked().isEmpty())
                .forEach(member -> rows.members().put(member.withPicked(OptionalInt.of(place))));
    }

    public void unpick(Predicate<String> ids) {
        members().stream()
                .filter(member -> member.picked().isPresent() && ids.test(member.playerId()))
                .forEach(member -> rows.members().put(member.withPicked(OptionalInt.empty())));
    }
}
