/** The state of the coach's panel. */
@NullMarked
package nonet.web.app.coach;

import org.jspecify.annotations.NullMarked;
