package nonet.engine.game;

import java.util.List;
import nonet.engine.grid.Cell;

/** One step of history: what some cells held, and what the mistake counter read, on the other side of the step. */
public record Patch(List<Square> squares, int mistakes) {
    /** What the player has put in one cell: an entry from 1 to 9, or 0 and perhaps some notes. */
    public record Square(Cell cell, int entry, Notes notes) {}
}
