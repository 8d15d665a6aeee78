/** The coach's panel: hints, and why an entry was wrong. */
@NullMarked
package present.coach;

import org.jspecify.annotations.NullMarked;
