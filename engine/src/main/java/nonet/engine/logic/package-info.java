/** Solving as a person does: candidates, the ladder of techniques, the steps that they find, and ratings. */
@NullMarked
package nonet.engine.logic;

import org.jspecify.annotations.NullMarked;
