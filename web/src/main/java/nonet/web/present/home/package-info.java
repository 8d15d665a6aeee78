/** Home, and the screens about the player rather than a game. */
@NullMarked
package nonet.web.present.home;

import org.jspecify.annotations.NullMarked;
