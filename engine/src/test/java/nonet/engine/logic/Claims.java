package nonet.engine.logic;

import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Unit;

/** What the proof checkers ask of a position. */
record Claims(Candidates position) {
    /** Stands in for an assertion where millions are made. */
    static void require(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("Expected that " + claim);
        }
    }

    static CellSet cellsOf(List<Unit> units) {
        return units.stream().map(Unit::cells).reduce(CellSet.EMPTY, CellSet::or);
    }

    DigitSet at(Cell cell) {
        return position.at(cell);
    }

    DigitSet digitsOf(CellSet cells) {
        return cells.toList().stream().map(this::at).reduce(DigitSet.EMPTY, DigitSet::or);
    }

    CellSet places(CellSet cells, int digit) {
        return position.cellsWith(digit).and(cells);
    }

    /** Tells whether the candidate is this digit, and sees all its places among the cells. */
    boolean seesAll(Candidate candidate, CellSet cells, int digit) {
        return candidate.digit() == digit && candidate.cell().peers().containsAll(places(cells, digit));
    }
}
