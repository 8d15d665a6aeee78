/** A page as plain values, so that views are tested on the JVM and the worker can draw too. */
@NullMarked
package nonet.web.markup;

import org.jspecify.annotations.NullMarked;
