package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One of the 81 squares. Rows, columns and boxes count from 1; the index counts from 0 in row order. */
public record Cell(int index) {
    public static final int COUNT = 81;

    private static final List<Cell> ALL = everyCell();

    public Cell {
        if (index < 0 || index >= COUNT) {
            throw new IllegalArgumentException("No cell has index " + index);
        }
    }

    /** Returns the cell with this index, without allocating. */
    public static Cell of(int index) {
        return ALL.get(index);
    }

    public static Cell at(int row, int column) {
        if (!exists(row, column)) {
            throw new IllegalArgumentException("No cell is at row " + row + ", column " + column);
        }
        return of((row - 1) * 9 + column - 1);
    }

    public static boolean exists(int row, int column) {
        return row >= 1 && row <= 9 && column >= 1 && column <= 9;
    }

    public static List<Cell> all() {
        return ALL;
    }

    public int row() {
        return index / 9 + 1;
    }

    public int column() {
        return index % 9 + 1;
    }

    public int box() {
        return index / 27 * 3 + index % 9 / 3 + 1;
    }

    /** Returns this cell's row, column and box, in that order. */
    public List<Unit> units() {
        return List.of(Unit.row(row()), Unit.column(column()), Unit.box(box()));
    }

    /** Returns the 20 other cells that share a unit with this one. */
    public CellSet peers() {
        return Geometry.peers(index);
    }

    public boolean sees(Cell other) {
        return peers().contains(other);
    }

    /** Returns the usual short name, such as {@code r1c2}. */
    @Override
    public String toString() {
        return "r" + row() + "c" + column();
    }

    private static List<Cell> everyCell() {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < COUNT; index++) {
            cells.add(new Cell(index));
        }
        return Collections.unmodifiableList(cells);
    }
}
