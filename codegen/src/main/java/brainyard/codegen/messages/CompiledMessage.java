package brainyard.codegen.messages;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One message, parsed by ICU, as the list of parts that the core's {@code Part} reads. */
final class CompiledMessage {
    private static final Pattern TAG = Pattern.compile("</?(?:b|i|em|strong|kbd)>");
    private static final Pattern NAME = Pattern.compile("([a-zA-Z][a-zA-Z0-9]*)(?:_(\\w+))?");
    private static final Pattern PLURAL_CASE = Pattern.compile("zero|one|two|few|many|other|=(0|-?[1-9]\\d*)");
    private static final Pattern DECIMALS = Pattern.compile("::\\.(0+)");

    /** Every message may ask which form of it is wanted, so that is no parameter. */
    private static final String FORM = "form";

    final String source;
    final SortedMap<String, Parameter> parameters = new TreeMap<>();
    final JsonArray parts;

    /** @throws IllegalArgumentException if the source is not a message, or uses more of ICU than the core can word */
    CompiledMessage(String source) {
        this.source = source;
        parts = parts(MessagePatternUtil.buildMessageNode(source), "");
    }

    /** The count is the argument for which {@code #} stands. */
    private JsonArray parts(MessageNode message, String count) {
        JsonArray compiled = new JsonArray();
        for (MessageContentsNode node : message.getContents()) {
            if (node instanceof TextNode text) {
                addText(text.getText(), compiled);
            } else {
                compiled.add(
                        node instanceof ArgNode argument ? part(argument, count) : argument(count, Parameter.NUMBER));
            }
        }
        return compiled;
    }

    private static void addText(String text, JsonArray compiled) {
        for (String piece : TAG.matcher(text).replaceAll("\0$0\0").split("\0", -1)) {
            if (TAG.matcher(piece).matches()) {
                JsonObject tag = new JsonObject();
                tag.addProperty("tag", piece);
                compiled.add(tag);
            } else if (!piece.isEmpty()) {
                compiled.add(piece);
            }
        }
    }

    private JsonObject part(ArgNode node, String count) {
        return switch (node.getArgType()) {
            case NONE -> argument(node.getName(), Parameter.ANYTHING);
            case SIMPLE -> number(node);
            case SELECT -> choice(node, Parameter.ANYTHING, count);
            case PLURAL, SELECTORDINAL -> choice(node, Parameter.NUMBER, node.getName());
            case CHOICE -> throw new IllegalArgumentException("use plural in place of choice");
        };
    }

    private JsonObject number(ArgNode node) {
        Matcher decimals =
                DECIMALS.matcher(Objects.toString(node.getSimpleStyle(), "").strip());
        if (!node.getTypeName().equals("number") || (node.getSimpleStyle() != null && !decimals.matches())) {
            throw new IllegalArgumentException("the only formats are {n, number} and, for decimals, {n, number, ::.0}");
        }
        JsonObject number = argument(node.getName(), Parameter.NUMBER);
        number.addProperty("decimals", decimals.matches() ? decimals.group(1).length() : 0);
        return number;
    }

    private JsonObject choice(ArgNode node, Parameter parameter, String count) {
        if (node.getComplexStyle().hasExplicitOffset()) {
            throw new IllegalArgumentException("a plural cannot have an offset");
        }
        JsonObject cases = new JsonObject();
        for (VariantNode variant : node.getComplexStyle().getVariants()) {
            String selector = variant.getSelector();
            if (cases.has(selector)) {
                throw new IllegalArgumentException("the case " + selector + " stands twice");
            }
            if (parameter == Parameter.NUMBER && !PLURAL_CASE.matcher(selector).matches()) {
                throw new IllegalArgumentException(
                        selector + " is neither a plural category nor a whole number such as =1");
            }
            cases.add(selector, parts(variant.getMessage(), count));
        }
        JsonObject choice = argument(node.getName(), parameter);
        choice.addProperty("by", node.getArgType().name());
        choice.add("cases", cases);
        return choice;
    }

    /** "Who_acc" is the argument "who", in the form "acc", with a capital letter. */
    private JsonObject argument(String written, Parameter parameter) {
        Matcher name = NAME.matcher(written);
        if (!name.matches()) {
            throw new IllegalArgumentException("an argument needs a name, and " + written + " is none");
        }
        String plain = Character.toLowerCase(written.charAt(0)) + name.group(1).substring(1);
        if (!plain.equals(FORM)) {
            parameters.merge(plain, parameter, Parameter::stricter);
        }
        JsonObject argument = new JsonObject();
        argument.addProperty("name", plain);
        Optional.ofNullable(name.group(2)).ifPresent(form -> argument.addProperty("form", form));
        if (!plain.equals(name.group(1))) {
            argument.addProperty("capital", true);
        }
        return argument;
    }
}
