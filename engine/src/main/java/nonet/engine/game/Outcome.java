package nonet.engine.game;

import nonet.engine.game.Feedback.Kind;
import nonet.engine.grid.CellSet;

/** The game after an action, and what to tell the player. */
public record Outcome(Game game, Feedback feedback) {
    static Outcome of(Game game, Kind kind) {
        return of(game, kind, CellSet.EMPTY, 0);
    }

    static Outcome of(Game game, Kind kind, CellSet cells, int digit) {
        return new Outcome(game, Feedback.of(kind, cells, digit));
    }
}
