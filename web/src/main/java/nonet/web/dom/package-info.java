/** Keeps the document in step with the markup, and turns its events into inputs. */
@NullMarked
package nonet.web.dom;

import org.jspecify.annotations.NullMarked;
