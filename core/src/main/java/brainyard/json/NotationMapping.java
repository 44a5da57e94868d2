package brainyard.json;

import brainyard.game.Shape;
import brainyard.text.ErrorText;
import brainyard.text.Message;

/** A notation is its text. */
record NotationMapping(Shape.OfNotation shape) implements Mapping {
    @Override
    public Object read(Parser json) {
        require(Parser.Token.TEXT, json);
        String text = json.text();
        return json.make(() -> shape.parse(text));
    }

    @Override
    public void write(Object value, Output json) {
        json.string(value.toString());
    }

    @Override
    public Message expected(Object field) {
        return ErrorText.expectedText(field);
    }
}
