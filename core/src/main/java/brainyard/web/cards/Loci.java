package brainyard.web.cards;

import brainyard.text.Message;
import brainyard.text.WalkText;
import java.util.List;

/** The farm walk: a place for each position, in the order of the picture strip {@code loci/places.svg}. */
public final class Loci {
    public static final List<Message> PLACES = List.of(
            WalkText.placeGate(),
            WalkText.placePostbox(),
            WalkText.placeWell(),
            WalkText.placeAppleTree(),
            WalkText.placeBeehive(),
            WalkText.placeBarn(),
            WalkText.placeHaystack(),
            WalkText.placeTractor(),
            WalkText.placeScarecrow(),
            WalkText.placePumpkins(),
            WalkText.placePond(),
            WalkText.placeWindmill(),
            WalkText.placeBoat());

    private Loci() {}

    public static Message at(int position) {
        return PLACES.get(position - 1);
    }
}
