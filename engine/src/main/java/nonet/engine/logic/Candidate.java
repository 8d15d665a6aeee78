package nonet.engine.logic;

import nonet.engine.grid.Cell;

/** A digit, from 1 to 9, that might go in a cell. */
public record Candidate(Cell cell, int digit) {
    /** Returns a number from 0 to 728, in order of cell and then digit. */
    int index() {
        return cell.index() * 9 + digit - 1;
    }

    /** Returns a name such as {@code r1c2#5}. */
    @Override
    public String toString() {
        return cell + "#" + digit;
    }
}
