/** The player's collections, and the puzzle being typed in. */
@NullMarked
package nonet.web.app.bring;

import org.jspecify.annotations.NullMarked;
