package nonet.engine.search;

import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Answers a generator's questions about the puzzles that can be cut from one solution, each named by the cells that it
 * gives. Knowing the solution makes these far quicker than a {@link Solver} on the same grid. Give each thread its own.
 */
public final class Cutter {
    private final Solver solver = new Solver();
    private final Board solution = solver.newBoard();

    /** Starts to cut from this solution, which must be complete and valid. */
    public void cutFrom(Grid grid) {
        solution.load(grid);
    }

    /** Returns the puzzle that gives these cells. */
    public Grid cut(CellSet givens) {
        return load(givens).toGrid();
    }

    /** Tells whether the other givens leave just one digit for this cell, over all their solutions. */
    public boolean determines(CellSet givens, Cell cell) {
        // While many givens remain, the cell's own digit nearly always settles it, with no search.
        return !load(givens.without(cell)).forbid(solution, cell.index() / 27, 1 << (cell.index() % 27))
                || solver.countLoaded(1) == 0;
    }

    /** Fills in all that singles, pointing and claiming can. Returns null if they finish the puzzle. */
    public @Nullable Grid remainder(CellSet givens) {
        Board board = load(givens);
        board.propagate();
        return board.isFull() ? null : board.toGrid();
    }

    private Board load(CellSet givens) {
        Board board = solver.start();
        board.loadBand(solution, 0, givens.top());
        board.loadBand(solution, 1, givens.middle());
        board.loadBand(solution, 2, givens.bottom());
        return board;
    }
}
