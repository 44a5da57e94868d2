package brainyard.game;

/** A value with a short written form: {@code toString()} writes it, and a static {@code parse(String)} reads it. */
public interface Notation {}
