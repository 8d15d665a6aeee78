package nonet.engine.coach.review;

import java.util.List;
import nonet.engine.game.Move;
import nonet.engine.grid.CellSet;

/**
 * One thing that the player did, which the review calls a move.
 *
 * @param moves the log's lines for it: several for a Fill or an undo, and none for the wait until time ran out
 * @param millis the clock's reading when it was done
 * @param took the playing time since the turn before
 */
public record Turn(List<Move> moves, int millis, int took) {
    public boolean is(Move.Cause cause) {
        return !moves.isEmpty() && moves.get(0).cause() == cause;
    }

    public CellSet cells() {
        CellSet cells = CellSet.EMPTY;
        for (Move move : moves) {
            cells = cells.with(move.cell());
        }
        return cells;
    }
}
