/** What the engine's worker answers. It is a script of its own, so the page does not pay for it. */
@NullMarked
package nonet.web.worker;

import org.jspecify.annotations.NullMarked;
