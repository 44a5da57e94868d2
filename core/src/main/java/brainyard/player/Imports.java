package brainyard.player;

import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.roster.Identities;
import brainyard.roster.Roster;
import brainyard.store.Store;
import brainyard.table.Device;
import brainyard.work.Lane;
import brainyard.work.Turns;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Function;

/** Brings a player's file to a device, and decides whose it is there. */
public final class Imports {
    /** Read into memory, a hand-made file can take 30 times its size. */
    private static final int LARGEST_SMALL_FILE = 512 * 1024;

    public sealed interface ReportOrQuestion {}

    /** How many of a file's games and decks its player did not have yet. */
    public record Additions(int games, int decks) {}

    /** What came in, and how many games and decks the player had already. */
    public record Report(Player player, Additions added, int knownGames, int knownDecks) implements ReportOrQuestion {}

    /** Nothing has come in yet: the device has someone else of the file's name, who may be the same person. */
    public record Namesake(Player player, PlayerName freeName) implements ReportOrQuestion {}

    private final Store store;
    private final ResultReader results;
    private final Function<PlayerFile, ExportReader> readers;
    private final Turns turns;

    public Imports(Store store, ResultReader results, Function<PlayerFile, ExportReader> readers, Turns turns) {
        this.store = store;
        this.results = results;
        this.readers = readers;
        this.turns = turns;
    }

    /** For a caller that cannot be asked. A namesake is taken for the same person, unless neither has a name of their own. */
    public Report importByName(Device device, PlayerFile file) {
        return (Report) importFile(
                device,
                file,
                namesake -> Optional.of(
                        namesake.player().name().unnamed()
                                ? new PlayerRef.Named(namesake.freeName())
                                : new PlayerRef.Known(namesake.player().id())));
    }

    /** The answer, if there is one yet, says whom a namesake's file is for: one of the device's players, or a new one. */
    public ReportOrQuestion importFile(Device device, PlayerFile file, Function<Namesake, Optional<PlayerRef>> answer) {
        device.allowance().requireRoomToBegin(file.size());
        return turns.in(Lane.bulk(file.size() <= LARGEST_SMALL_FILE), device.id(), () -> {
            try {
                return run(device, readers.apply(file), answer);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
    }

    private ReportOrQuestion run(Device device, ExportReader file, Function<Namesake, Optional<PlayerRef>> answer)
            throws IOException {
        Export.Owner owner = file.owner();
        Household household = store.read(rows -> new Roster(rows, device.id()).household());
        Optional<Namesake> namesake =
                household.named(owner.name()).map(player -> new Namesake(player, household.freeName(owner.name())));
        Optional<PlayerRef> heir = recognise(device, owner)
                .or(() -> namesake.isEmpty()
                        ? Optional.of(new PlayerRef.Named(owner.name()))
                        : answer.apply(namesake.get()));
        return heir.isEmpty()
                ? namesake.orElseThrow()
                : new Import(store, results, device, owner, heir.get()).run(file);
    }

    /** The device's player who has had one of the owner's ids, and so is the same person. */
    private Optional<PlayerRef> recognise(Device device, Export.Owner owner) {
        return store.read(rows -> rows.players().onDevice(device.id()).stream()
                .filter(player -> !Collections.disjoint(Identities.of(rows, player), owner.ids()))
                .<PlayerRef>map(player -> new PlayerRef.Known(player.id()))
                .findFirst());
    }
}
