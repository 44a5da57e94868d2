package brainyard.player;

import brainyard.game.Result;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.store.Database;
import brainyard.store.ImportStore;
import brainyard.store.PlayerStore;
import brainyard.table.Device;
import brainyard.work.BulkJobs;
import com.google.gson.JsonObject;
import io.vertx.core.Future;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Brings a player's file to a device, and decides whose it is there. */
public final class Imports {
    /** Read into memory, a hand-made file can take 30 times its size. */
    private static final int LARGEST_SMALL_FILE = 512 * 1024;

    public sealed interface ReportOrQuestion {}

    /** What came in, and how many games and decks the player had already. */
    public record Report(Player player, ImportStore.Additions added, int knownGames, int knownDecks)
            implements ReportOrQuestion {}

    /** Nothing has come in yet: the device has someone else of the file's name, who may be the same person. */
    public record Namesake(Player player, PlayerName freeName) implements ReportOrQuestion {}

    private final Database database;
    private final Map<String, Class<? extends Result>> resultTypes;
    private final Map<String, UnaryOperator<JsonObject>> upgrades;
    private final BulkJobs jobs;

    public Imports(
            Database database,
            Map<String, Class<? extends Result>> resultTypes,
            Map<String, UnaryOperator<JsonObject>> upgrades,
            BulkJobs jobs) {
        this.database = database;
        this.resultTypes = resultTypes;
        this.upgrades = upgrades;
        this.jobs = jobs;
    }

    /** For a caller that cannot be asked. A namesake is taken for the same person, unless neither has a name of their own. */
    public Future<Report> importByName(Device device, Path file) {
        return importFile(
                        device,
                        file,
                        namesake -> Optional.of(
                                new PlayerName(namesake.player().name()).unnamed()
                                        ? new PlayerRef.Named(namesake.freeName())
                                        : new PlayerRef.Known(namesake.player().id())))
                .map(Report.class::cast);
    }

    /** The answer, if there is one yet, says whom a namesake's file is for: one of the device's players, or a new one. */
    public Future<ReportOrQuestion> importFile(
            Device device, Path file, Function<Namesake, Optional<PlayerRef>> answer) {
        long size = file.toFile().length();
        device.allowance().requireRoomToBegin(size);
        return jobs.run(device.id(), size <= LARGEST_SMALL_FILE ? BulkJobs.Size.SMALL : BulkJobs.Size.LARGE, () -> {
            ExportReader reader = new ExportReader(() -> Files.newInputStream(file), resultTypes, upgrades);
            ImportStore.Owner owner = reader.owner();
            Optional<Player> same =
                    new ImportStore(database).recognise(device.id(), owner).await();
            Household household =
                    new PlayerStore(database).household(device.id()).await();
            Optional<Namesake> namesake =
                    household.named(owner.name()).map(player -> new Namesake(player, household.freeName(owner.name())));
            Optional<PlayerRef> heir = same.<PlayerRef>map(player -> new PlayerRef.Known(player.id()))
                    .or(() -> namesake.isEmpty()
                            ? Optional.of(new PlayerRef.Named(owner.name()))
                            : answer.apply(namesake.get()));
            return heir.isEmpty()
                    ? namesake.orElseThrow()
                    : new Import(database, device, owner, heir.get()).run(reader);
        });
    }
}
