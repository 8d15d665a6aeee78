package nonet.engine.search;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Grid;

/**
 * Finds and counts solutions by search. A solver keeps its working boards between calls, so reuse one for many grids,
 * and give each thread its own.
 */
public final class Solver {
    private final int[] usableCells = Band.usableCellsByTriads();
    private final Board first = new Board(usableCells);
    private final Board second = new Board(usableCells);

    /** One board for each depth that a search has reached so far, which is never more than one for each cell. */
    private final List<Board> boards = new ArrayList<>();

    private int found;

    public Solver() {}

    /** Returns how many solutions the grid has, counting no further than the limit. Givens that clash have none. */
    public int count(Grid grid, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
        }
        start().load(grid);
        return countLoaded(limit);
    }

    /** Tells whether the grid has no solution, one or several, and gives up to two. */
    public Solutions solve(Grid grid) {
        return switch (count(grid, 2)) {
            case 0 -> new Solutions.None();
            case 1 -> new Solutions.Unique(first.toGrid());
            default -> new Solutions.Multiple(first.toGrid(), second.toGrid());
        };
    }

    /** Returns the board that the next search starts from. */
    Board start() {
        return board(0);
    }

    int countLoaded(int limit) {
        found = 0;
        search(0, limit);
        return found;
    }

    Board newBoard() {
        return new Board(usableCells);
    }

    private void search(int depth, int limit) {
        Board board = board(depth);
        while (found < limit && board.propagate()) {
            if (board.isFull()) {
                (found++ == 0 ? first : second).copy(board);
                return;
            }
            board.split(board(depth + 1));
            search(depth + 1, limit);
        }
    }

    private Board board(int depth) {
        if (depth == boards.size()) {
            boards.add(new Board(usableCells));
        }
        return boards.get(depth);
    }
}
