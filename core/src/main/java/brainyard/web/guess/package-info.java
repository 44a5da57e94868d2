/** What the templates of Guess What? need beyond the view: how cards are drawn, and how play is put in words. */
@NullMarked
package brainyard.web.guess;

import org.jspecify.annotations.NullMarked;
