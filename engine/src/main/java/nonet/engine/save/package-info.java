/** The versioned formats in which games and results are stored; docs/storage.md describes them. */
@NullMarked
package nonet.engine.save;

import org.jspecify.annotations.NullMarked;
