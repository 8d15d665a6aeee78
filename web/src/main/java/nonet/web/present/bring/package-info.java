/** Bringing puzzles in and taking them out: import, the editor, collections, export and print. */
@NullMarked
package present.bring;

import org.jspecify.annotations.NullMarked;
