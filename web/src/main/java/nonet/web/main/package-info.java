/** The entry points, each compiled to a script of its own. */
@NullMarked
package nonet.web.main;

import org.jspecify.annotations.NullMarked;
