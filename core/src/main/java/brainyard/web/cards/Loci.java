package brainyard.web.cards;

import java.util.List;

/** The farm walk: a place for each position, in the order of the picture strip {@code loci/places.svg}. */
public final class Loci {
    public static final List<String> PLACES = List.of(
            "gate",
            "postbox",
            "well",
            "apple tree",
            "beehive",
            "barn",
            "haystack",
            "tractor",
            "scarecrow",
            "pumpkins",
            "pond",
            "windmill",
            "boat");

    private Loci() {}

    public static String at(int position) {
        return PLACES.get(position - 1);
    }
}
