package nonet.engine.search.bits;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Grid;

/** A depth-first search over {@link Bitboard}s, which it keeps between calls. */
public final class Search {
    private final int[] usableCells = Band.usableCellsByTriads();
    private final Bitboard first = new Bitboard(usableCells);
    private final Bitboard last = new Bitboard(usableCells);

    /** One board for each depth that a search has reached so far, which is never more than one for each cell. */
    private final List<Bitboard> boards = new ArrayList<>();

    private int found;

    /** Counts the grid's solutions, no further than the limit, which must be at least 1. */
    public int count(Grid grid, int limit) {
        start().load(grid);
        return countLoaded(limit);
    }

    /** Returns the first solution that the last count found. */
    public Grid firstFound() {
        return first.toGrid();
    }

    /** Returns the last solution that it found, if it found more than one. */
    public Grid lastFound() {
        return last.toGrid();
    }

    /** Returns the board that the next search starts from. */
    Bitboard start() {
        return board(0);
    }

    int countLoaded(int limit) {
        found = 0;
        search(0, limit);
        return found;
    }

    Bitboard newBoard() {
        return new Bitboard(usableCells);
    }

    private void search(int depth, int limit) {
        Bitboard board = board(depth);
        while (found < limit && board.propagate()) {
            if (board.isFull()) {
                (found++ == 0 ? first : last).copy(board);
                return;
            }
            board.split(board(depth + 1));
            search(depth + 1, limit);
        }
    }

    private Bitboard board(int depth) {
        if (depth == boards.size()) {
            boards.add(new Bitboard(usableCells));
        }
        return boards.get(depth);
    }
}
