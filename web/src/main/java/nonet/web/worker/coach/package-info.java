/** The coach’s words and drawings, which the worker sends to the page ready-made. */
@NullMarked
package nonet.web.worker.coach;

import org.jspecify.annotations.NullMarked;
