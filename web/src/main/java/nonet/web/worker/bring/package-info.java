/** The worker's answers to requests that start with “bring/”. */
@NullMarked
package worker.bring;

import org.jspecify.annotations.NullMarked;
