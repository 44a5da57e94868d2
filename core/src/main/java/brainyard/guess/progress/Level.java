package brainyard.guess.progress;

import brainyard.guess.Settings;

/** A rung of the training ladder, numbered from 1. */
public record Level(int number, Settings settings) {}
