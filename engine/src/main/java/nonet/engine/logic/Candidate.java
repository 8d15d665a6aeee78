package nonet.engine.logic;

import nonet.engine.grid.Cell;

/** A digit, from 1 to 9, that might go in a cell. */
public record Candidate(Cell cell, int digit) {
    /** Returns a name such as {@code r1c2#5}. */
    @Override
    public String toString() {
        return cell + "#" + digit;
    }
}
