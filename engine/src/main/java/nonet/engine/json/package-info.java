/** The small JSON that saves, backups and worker messages are written in. */
@NullMarked
package nonet.engine.json;

import org.jspecify.annotations.NullMarked;
