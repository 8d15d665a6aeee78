/** Everything that is kept, and the care that keeps it whole; docs/storage.md describes it. */
@NullMarked
package nonet.web.app.storage;

import org.jspecify.annotations.NullMarked;
