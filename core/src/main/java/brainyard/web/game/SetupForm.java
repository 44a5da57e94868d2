package brainyard.web.game;

import brainyard.game.Refusal;
import brainyard.household.Household;
import brainyard.household.Player;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.table.NewTable;
import brainyard.text.FieldText;
import brainyard.text.Message;
import brainyard.text.Wording;
import brainyard.web.http.Fields;
import brainyard.web.http.PlayerFields;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game's set-up form, as it was filled in. It starts with the players who are picked.
 *
 * @param error why no table came of it
 */
public record SetupForm(GamePages<?, ?> game, Household household, Fields fields, Optional<Message> error) {
    private static final String OPTION = "options.";
    private static final String SEAT_OPTION = "seats.";
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,9}");

    public String value(String field, Object preset) {
        return fields.first(field).orElseGet(preset::toString);
    }

    public WhereEveryoneIs where() {
        return WhereEveryoneIs.of(fields.first("where"));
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
    public Wording name(int seat) {
        if (typed(seat).isPresent()
                && PlayerFields.whoHadName(fields, typed(seat).get()).isEmpty()) {
            return Message.verbatim(typed(seat).get());
        }
        return chosen(seat)
                .flatMap(household::withId)
                .<Wording>map(Player::name)
                .orElse(Message.NONE);
    }

    private Optional<String> typed(int seat) {
        return fields.first("name" + seat);
    }

    /** The id of the player whom the field suggested, or who is picked for a seat that has no field yet. */
    private Optional<String> chosen(int seat) {
        return typed(seat).isPresent()
                ? PlayerFields.whoHadName(fields, typed(seat).get())
                : household.picked().stream().skip(seat).findFirst().map(Player::id);
    }

    public boolean ticked(String field, int seat) {
        return fields.all(field).contains(String.valueOf(seat));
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
        String typed = typed(seat).orElse("");
        return chosen(seat)
                .flatMap(household::withId)
                .or(() -> household.withKey(
                        PlayerName.isBlank(typed) ? PlayerName.unnamed(seat + 1).key() : PlayerName.keyOf(typed)));
    }

    /** The same request as the API takes. */
    public NewTable toRequest() {
        Refusal.requireRange(FieldText.playerCount(), seats(), 1, game.game().mostSharedSeats());
        List<PlayerRef> players = IntStream.range(0, seats())
                .mapToObj(seat -> chosen(seat)
                        .<PlayerRef>map(PlayerRef.Known::new)
                        .orElseGet(() -> PlayerRef.typed(typed(seat).orElse(""), seat)))
                .toList();
        return where().table(game.id(), players, options());
    }

    /** A field named {@code options.X} is the option X, unless it is empty. Boxes named {@code seats.X} list seats for it. */
    private JsonObject options() {
        JsonObject options = new JsonObject();
        for (Map.Entry<String, String> entry : fields.entries()) {
            String field = entry.getKey();
            String typed = entry.getValue();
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
        }
        return options;
    }

    private static JsonPrimitive numberOrText(String typed) {
        return WHOLE_NUMBER.matcher(typed).matches()
                ? new JsonPrimitive(Integer.parseInt(typed))
                : new JsonPrimitive(typed);
    }
}
