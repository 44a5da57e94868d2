/**
 * The contract that each game fulfils.
 *
 * <p>A game's options, set-up, moves, views and results are plain records, which cross the wire and the database as
 * JSON. Each is marked {@link brainyard.game.InJson}, and follows these conventions:
 *
 * <ul>
 *   <li>a component is required, unless it is an {@code Optional}, which is left out when empty;
 *   <li>a sealed interface is told apart by {@code "type"}, the name of the record in lower case;
 *   <li>an enum constant is its name in lower case, with hyphens;
 *   <li>a {@link brainyard.game.Notation} is its text;
 *   <li>a {@link brainyard.text.Wording} is its words for a client. Of those, only a {@link brainyard.text.Caption} can be stored.
 * </ul>
 */
@NullMarked
package brainyard.game;

import org.jspecify.annotations.NullMarked;
