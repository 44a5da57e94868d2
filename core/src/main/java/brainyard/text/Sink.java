package brainyard.text;

import gg.jte.Content;

/** Where a message goes as it is worded. */
interface Sink {
    void text(String text);

    /** One of the few tags, such as {@code <b>}, that a message may have. */
    void tag(String tag);

    /** A piece of a template that was given as an argument. */
    void content(Content content);

    /** Takes the words alone. */
    record Plain(StringBuilder words) implements Sink {
        @Override
        public void text(String text) {
            words.append(text);
        }

        @Override
        public void tag(String tag) {}

        @Override
        public void content(Content content) {
            throw new IllegalArgumentException("A piece of a template can only be written into the body of a page.");
        }
    }
}
