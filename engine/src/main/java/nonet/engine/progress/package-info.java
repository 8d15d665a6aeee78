/** Calendar days, the results of finished games, and the statistics and streaks derived from them. */
@NullMarked
package nonet.engine.progress;

import org.jspecify.annotations.NullMarked;
