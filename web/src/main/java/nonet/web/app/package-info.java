/** The app's state and what changes it. It reaches the outside only through its ports. */
@NullMarked
package nonet.web.app;

import org.jspecify.annotations.NullMarked;
