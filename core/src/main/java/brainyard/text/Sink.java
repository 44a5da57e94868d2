package brainyard.text;

import gg.jte.Content;

/** Where a message goes as it is worded. */
interface Sink {
    /** Words of the catalogue. */
    void text(String text);

    /** A string or a number that was given as an argument. */
    void value(String text);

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
        public void value(String text) {
            words.append(text);
        }

        @Override
        public void tag(String tag) {}

        @Override
        public void content(Content content) {
            throw new IllegalArgumentException("A piece of a template can only be written into the body of a page.");
        }
    }

    /** Takes only what the catalogue says, so that a player who is called "f" is not taken for a gender. */
    record Answer(StringBuilder words) implements Sink {
        @Override
        public void text(String text) {
            words.append(text);
        }

        @Override
        public void value(String text) {}

        @Override
        public void tag(String tag) {}

        @Override
        public void content(Content content) {}
    }

    /** Passes everything on, with a capital for the first letter. */
    final class Capitalising implements Sink {
        private final Sink next;
        private boolean begun;

        Capitalising(Sink next) {
            this.next = next;
        }

        @Override
        public void text(String text) {
            next.text(capitalisedIfFirst(text));
        }

        @Override
        public void value(String text) {
            next.value(capitalisedIfFirst(text));
        }

        @Override
        public void tag(String tag) {
            next.tag(tag);
        }

        @Override
        public void content(Content content) {
            begun = true;
            next.content(content);
        }

        private String capitalisedIfFirst(String text) {
            if (begun || text.isEmpty()) {
                return text;
            }
            begun = true;
            return Words.capitalised(text);
        }
    }
}
