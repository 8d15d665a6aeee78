/** The worker's answers to requests that start with “learn/”. */
@NullMarked
package worker.learn;

import org.jspecify.annotations.NullMarked;
