package brainyard.text;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A message as ICU4J words it, given what docs/languages.md adds: capitals, forms, tags, and halves that round up. */
final class IcuMessage {
    private static final List<String> NAMES = List.of("", "ana", "O'Neil", "żółw", "{who}", "# & <a>", "f", "𐐨x");

    private final MessageFormat format;
    /** Every place where each argument stands, by the name that code gives it. */
    private final Map<String, List<ArgNode>> places = new TreeMap<>();

    IcuMessage(String language, String source) {
        format = new MessageFormat(
                source.replaceAll("::\\.0+", "$0 rounding-mode-half-up"), ULocale.forLanguageTag(language));
        findPlaces(MessagePatternUtil.buildMessageNode(source));
    }

    private void findPlaces(MessageNode message) {
        for (MessageContentsNode node : message.getContents()) {
            if (node instanceof ArgNode place) {
                String name = place.getName().replaceFirst("_.*", "");
                places.computeIfAbsent(
                                Character.toLowerCase(name.charAt(0)) + name.substring(1), first -> new ArrayList<>())
                        .add(place);
                if (place.getComplexStyle() != null) {
                    place.getComplexStyle().getVariants().forEach(variant -> findPlaces(variant.getMessage()));
                }
            }
        }
    }

    String word(Map<String, Object> arguments) {
        Map<String, Object> asWritten = new HashMap<>();
        places.forEach((name, all) ->
                all.forEach(place -> asWritten.put(place.getName(), valueAt(place, arguments.getOrDefault(name, "")))));
        return format.format(asWritten).replaceAll("</?(b|i|em|strong|kbd)>", "");
    }

    private static Object valueAt(ArgNode place, Object value) {
        if (selects(place) && place.getName().contains("_")) {
            return "other";
        }
        boolean capital = Character.isUpperCase(place.getName().charAt(0));
        return capital && value instanceof String text ? Words.capitalised(text) : value;
    }

    /** Arguments that between them reach every case of the message. */
    Map<String, Object> randomArguments(Random random) {
        Map<String, Object> arguments = new TreeMap<>();
        places.forEach((name, all) -> arguments.put(name, randomValue(all, random)));
        return arguments;
    }

    private static Object randomValue(List<ArgNode> places, Random random) {
        if (places.stream().anyMatch(place -> place.getArgType().hasPluralStyle())) {
            return wholeNumber(random);
        }
        if (places.stream().anyMatch(place -> place.getArgType() == MessagePattern.ArgType.SIMPLE)) {
            return number(random);
        }
        List<String> selectors = places.stream()
                .filter(IcuMessage::selects)
                .flatMap(place -> place.getComplexStyle().getVariants().stream())
                .map(MessagePatternUtil.VariantNode::getSelector)
                .toList();
        if (!selectors.isEmpty()) {
            return selectors.get(random.nextInt(selectors.size()));
        }
        return random.nextBoolean() ? NAMES.get(random.nextInt(NAMES.size())) : number(random);
    }

    private static Number number(Random random) {
        if (random.nextBoolean()) {
            return wholeNumber(random);
        }
        return wholeNumber(random) / 100.0;
    }

    private static int wholeNumber(Random random) {
        return random.nextInt(List.of(4, 30, 300, 3_000_000).get(random.nextInt(4)));
    }

    private static boolean selects(ArgNode place) {
        return place.getArgType() == MessagePattern.ArgType.SELECT;
    }
}
