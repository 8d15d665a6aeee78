/** The state behind reviews, lessons and practice. */
@NullMarked
package nonet.web.app.learn;

import org.jspecify.annotations.NullMarked;
