/** Starting a game and playing it. */
@NullMarked
package nonet.web.app.play;

import org.jspecify.annotations.NullMarked;
