/** The store on SQLite and PostgreSQL: all SQL, and the migrations. */
@NullMarked
package brainyard.sql;

import org.jspecify.annotations.NullMarked;
