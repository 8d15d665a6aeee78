/** Review, lessons and practice. */
@NullMarked
package present.learn;

import org.jspecify.annotations.NullMarked;
