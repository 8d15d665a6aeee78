/** The game as a pure reducer: board, history, rules, actions and feedback. */
@NullMarked
package nonet.engine.game;

import org.jspecify.annotations.NullMarked;
