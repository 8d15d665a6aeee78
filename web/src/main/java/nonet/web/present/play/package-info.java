/** The game's screen and its sheets. */
@NullMarked
package nonet.web.present.play;

import org.jspecify.annotations.NullMarked;
