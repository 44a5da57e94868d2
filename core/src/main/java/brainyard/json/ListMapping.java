package brainyard.json;

import brainyard.text.ErrorText;
import brainyard.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/**
 * A collection or an array is a list, in which no item may be null.
 *
 * @param holder gives the value that holds the items which were read
 */
record ListMapping(Mapping item, Function<List<Object>, Object> holder) implements Mapping {
    @Override
    public Object read(Parser json) {
        require(Parser.Token.LIST, json);
        List<Object> items = new ArrayList<>();
        while (json.nextItem()) {
            try {
                items.add(item.readRequired(json));
            } catch (Misfit misfit) {
                throw misfit.inItem(items.size());
            }
        }
        return holder.apply(items);
    }

    @Override
    public void write(Object value, Output json) {
        json.open('[');
        for (Object each : value instanceof Object[] array ? Arrays.asList(array) : (Collection<?>) value) {
            json.item();
            json.value(each, item);
        }
        json.close(']');
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedList(field);
    }
}
