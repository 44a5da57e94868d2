package brainyard.web;

import brainyard.player.ResultReader;
import brainyard.store.Store;
import brainyard.table.TableMemory;
import brainyard.work.Turns;
import java.time.Clock;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * All that the core needs of the platform that it runs on.
 *
 * @param results may remember what the reader that it is given has read
 * @param memory how many bytes the program may use
 * @param random deals cards and picks codes, so outside tests it must be unpredictable
 */
public record Edition(
        Store store,
        TableMemory tables,
        Turns turns,
        UnaryOperator<ResultReader> results,
        long memory,
        Clock clock,
        Random random) {}
