/** The worker's answers to requests that start with “coach/”. */
@NullMarked
package worker.coach;

import org.jspecify.annotations.NullMarked;
