package brainyard.web.game;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.table.NewTable;
import brainyard.web.http.PlayerFields;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.vertx.core.MultiMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game's set-up form, as it was filled in. It starts with the players who are picked.
 *
 * @param error why no table came of it
 */
public record SetupForm(GamePages<?, ?> game, Household household, MultiMap fields, Optional<String> error) {
    private static final String OPTION = "options.";
    private static final String SEAT_OPTION = "seats.";
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,9}");

    public String value(String field, Object preset) {
        return Objects.requireNonNullElse(fields.get(field), preset.toString());
    }

    public WhereEveryoneIs where() {
        return WhereEveryoneIs.of(Optional.ofNullable(fields.get("where")));
    }

    /** How many of the players are at this device. */
    public int seatsHere() {
        return switch (where()) {
            case HERE -> seats();
            case FRIEND, GROUP -> 1;
            case PROJECTOR -> 0;
        };
    }

    public int seats() {
        String chosen = value(
                "seats",
                Math.min(
                        Math.max(game.usualSeats(), household.picked().size()),
                        game.game().mostSharedSeats()));
        return WHOLE_NUMBER.matcher(chosen).matches() ? Integer.parseInt(chosen) : 0;
    }

    /** What the seat's field shows. Someone who has been renamed or has gone since it was filled in is not offered again. */
    public String name(int seat) {
        return PlayerFields.whoHadName(fields, typedName(seat))
                .map(id -> household.withId(id).map(Player::name).orElse(""))
                .orElse(typedName(seat));
    }

    private String typedName(int seat) {
        return value(
                "name" + seat,
                seat < household.picked().size() ? household.picked().get(seat).name() : "");
    }

    public boolean ticked(String field, int seat) {
        return fields.getAll(field).contains(String.valueOf(seat));
    }

    /** The face that this seat's player has, or will be given. */
    public int face(int seat) {
        return known(seat)
                .map(Player::face)
                .orElseGet(() -> household.all().size()
                        + (int) IntStream.range(0, seat)
                                .filter(earlier -> known(earlier).isEmpty())
                                .count());
    }

    private Optional<Player> known(int seat) {
        String name = name(seat).isBlank()
                ? PlayerName.forSeat("", seat).text()
                : name(seat).strip();
        return household.all().stream()
                .filter(player -> player.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The same request as the API takes. */
    public NewTable toRequest() {
        Refusal.requireRange("The number of players", seats(), 1, game.game().mostSharedSeats());
        List<PlayerRef> players = IntStream.range(0, seats())
                .mapToObj(seat -> PlayerFields.typed(fields, typedName(seat), seat))
                .toList();
        return where().table(game.id(), players, options());
    }

    /** A field named {@code options.X} is the option X, unless it is empty. Boxes named {@code seats.X} list seats for it. */
    private JsonObject options() {
        JsonObject options = new JsonObject();
        fields.forEach((field, typed) -> {
            if (field.startsWith(OPTION) && !typed.isBlank()) {
                options.add(field.substring(OPTION.length()), numberOrText(typed.strip()));
            }
            if (field.startsWith(SEAT_OPTION)
                    && !(numberOrText(typed).isNumber() && Integer.parseInt(typed) >= seatsHere())) {
                if (options.asMap().computeIfAbsent(field.substring(SEAT_OPTION.length()), first -> new JsonArray())
                        instanceof JsonArray listed) {
                    listed.add(numberOrText(typed));
                }
            }
        });
        return options;
    }

    private static JsonPrimitive numberOrText(String typed) {
        return WHOLE_NUMBER.matcher(typed).matches()
                ? new JsonPrimitive(Integer.parseInt(typed))
                : new JsonPrimitive(typed);
    }
}
