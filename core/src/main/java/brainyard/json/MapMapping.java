package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.LinkedHashMap;
import java.util.Map;

/** A map is an object, in the map's own order. Its keys are strings, or else whole numbers. */
record MapMapping(boolean numbered, Mapping entry) implements Mapping {
    @Override
    public Object read(Parser json) {
        require(Parser.Token.OBJECT, json);
        Map<Object, Object> map = new LinkedHashMap<>();
        for (String name = json.nextField(); name != null; name = json.nextField()) {
            Object key = numbered ? number(name) : name;
            try {
                map.put(key, entry.readRequired(json));
            } catch (Misfit misfit) {
                throw misfit.inField(name);
            }
        }
        return map;
    }

    private static Integer number(String name) {
        try {
            return Integer.valueOf(name);
        } catch (NumberFormatException notANumber) {
            throw Scalar.INT.mismatch();
        }
    }

    @Override
    public void write(Object value, Output json) {
        json.open('{');
        for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
            json.field(each.getKey().toString());
            json.value(each.getValue(), entry);
        }
        json.close('}');
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedObject(field);
    }
}
