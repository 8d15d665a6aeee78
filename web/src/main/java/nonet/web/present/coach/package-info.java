/** The coach's panel: hints, and why an entry was wrong. */
@NullMarked
package nonet.web.present.coach;

import org.jspecify.annotations.NullMarked;
