/** The ports' implementations, and the bindings to the browser that they need. */
@NullMarked
package nonet.web.browser;

import org.jspecify.annotations.NullMarked;
