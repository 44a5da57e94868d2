package brainyard.web.http;

import brainyard.game.Refusal;
import brainyard.household.PlayerName;
import brainyard.household.PlayerRef;
import brainyard.text.ErrorText;
import java.util.List;
import java.util.Optional;

/** Reads which players a form means. A form names them by id, since it may be sent long after they were renamed or deleted. */
public final class PlayerFields {
    /** Followed by a player's id, it names the field that holds what they were called when the form was made. */
    public static final String KNOWN = "known.";

    private PlayerFields() {}

    /** Those whom the page chose. */
    public static List<PlayerRef> chosen(Request request) {
        return request.form().all("player").stream().map(PlayerRef::parse).toList();
    }

    public static PlayerRef onlyChosen(Request request) {
        List<PlayerRef> chosen = chosen(request);
        Refusal.require(chosen.size() == 1, ErrorText.noPlayerChosen());
        return chosen.get(0);
    }

    /** A name in a text field means the player who had it when the form was made, if anyone did. */
    public static PlayerRef typed(Fields fields, String name, int seat) {
        return whoHadName(fields, name)
                .<PlayerRef>map(PlayerRef.Known::new)
                .orElseGet(() -> PlayerRef.typed(name, seat));
    }

    /** The id of the player who had this name when the form was made. */
    public static Optional<String> whoHadName(Fields fields, String name) {
        String key = PlayerName.keyOf(name);
        return fields.entries().stream()
                .filter(field -> field.getKey().startsWith(KNOWN)
                        && PlayerName.keyOf(field.getValue()).equals(key))
                .map(field -> field.getKey().substring(KNOWN.length()))
                .findFirst();
    }
}
