/** Puzzle text in and out: one reader for every format, and a writer whose output it reads back equal. */
@NullMarked
package nonet.engine.format;

import org.jspecify.annotations.NullMarked;
