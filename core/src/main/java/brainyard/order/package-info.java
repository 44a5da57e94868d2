/**
 * Reads an order of playing cards as people and programs write it.
 *
 * <ol>
 *   <li>{@code JsonLines} and {@code CsvLines} cut the text into records, and {@code Records} picks their fields.
 *   <li>{@code Tokeniser} turns words into cards ({@code Spellings}, {@code Runs}), numbers and {@code Slips}.
 *   <li>{@code Notes} sets aside what is not part of the order.
 *   <li>{@code Numbering} sorts the rest.
 * </ol>
 *
 * <p>Whatever is set aside but could be a card or a position is a {@code Doubt}, which only the writer can settle.
 */
@NullMarked
package brainyard.order;

import org.jspecify.annotations.NullMarked;
