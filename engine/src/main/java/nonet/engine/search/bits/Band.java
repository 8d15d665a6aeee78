package nonet.engine.search.bits;

/**
 * Arithmetic on a set of cells in one band of three rows, held in 27 bits:
 *
 * <pre>
 *  0  1  2 |  3  4  5 |  6  7  8        0 | 3 | 6
 *  9 10 11 | 12 13 14 | 15 16 17        1 | 4 | 7
 * 18 19 20 | 21 22 23 | 24 25 26        2 | 5 | 8
 *             cells                      triads
 * </pre>
 *
 * A triad is the three cells that a row shares with a box. Each method works on the three rows at once and without a
 * branch, since a branch that the processor cannot foresee costs more than all the arithmetic.
 */
final class Band {
    static final int ALL = (1 << 27) - 1;

    private static final int TOP_ROW = (1 << 9) - 1;
    private static final int FIRST_COLUMN = 1 | 1 << 9 | 1 << 18;
    private static final int LAST_COLUMN = FIRST_COLUMN << 8;
    private static final int FIRST_EIGHT_COLUMNS = ALL - LAST_COLUMN;
    private static final int LEFT_OF_EACH_BOX = 0b001_001_001 * FIRST_COLUMN;

    private Band() {}

    /** Returns the triads that hold any of the cells. */
    static int triads(int cells) {
        int touched = (cells | cells >> 1 | cells >> 2) & LEFT_OF_EACH_BOX;
        return (touched | touched >> 8 | touched >> 16) & TOP_ROW;
    }

    /** Returns the columns that hold any of the cells, as nine bits. */
    static int columns(int cells) {
        return (cells | cells >> 9 | cells >> 18) & TOP_ROW;
    }

    /** Returns every cell of the columns that the lowest nine bits name. */
    static int wholeColumns(int columns) {
        return (columns & TOP_ROW) * FIRST_COLUMN;
    }

    /** Returns every cell of the rows that hold any of the cells. */
    static int wholeRows(int cells) {
        // The sum carries into a row's last bit if any of its first eight is set.
        int touched = (((cells & FIRST_EIGHT_COLUMNS) + FIRST_EIGHT_COLUMNS) | cells) & LAST_COLUMN;
        return (touched << 1) - (touched >> 8);
    }

    /** Returns every cell of the rows and boxes that hold any of the cells. */
    static int wholeRowsAndBoxes(int cells) {
        int boxes = columns((cells | cells >> 1 | cells >> 2) & LEFT_OF_EACH_BOX);
        return wholeRows(cells) | wholeColumns(boxes * 0b111);
    }

    /** Returns where a digit may stand: the cells where it is placed, and its candidates in the other rows. */
    static int homes(int candidates, int placed) {
        return (candidates & ~wholeRows(placed)) | placed;
    }

    /** Returns the cells that are alone in their row. No row may be empty. */
    static int aloneInRow(int cells) {
        int allButEachRowsFirst = cells & (cells - FIRST_COLUMN);
        return cells & ~wholeRows(allButEachRowsFirst);
    }

    /**
     * Tabulates locked candidates across a band. A digit takes one triad in each row and each box, which it can do in
     * six ways. For each set of triads, the table has the cells of the ways that lie within it.
     */
    static int[] usableCellsByTriads() {
        int[] table = new int[1 << 9];
        for (int top = 0; top < 3; top++) {
            for (int step = 1; step < 3; step++) {
                int middle = (top + step) % 3;
                int bottom = 3 - top - middle;
                int way = 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom);
                for (int set = 0; set < table.length; set++) {
                    table[set] |= (triads(way) & ~set) == 0 ? way : 0;
                }
            }
        }
        return table;
    }

    /**
     * Works out locked candidates down the three stacks. The argument and the result hold a digit's columns in the top,
     * middle and bottom band, as three rows. A band keeps a column only if the other two bands can share out the other
     * two columns of that stack.
     */
    static int usableColumns(int columns) {
        int right = ((columns >> 1) & (3 * LEFT_OF_EACH_BOX)) | ((columns << 2) & (4 * LEFT_OF_EACH_BOX));
        int left = ((columns >> 2) & LEFT_OF_EACH_BOX) | ((columns << 1) & (6 * LEFT_OF_EACH_BOX));
        return below((right & below(left)) | (left & below(right)));
    }

    /** Gives each row the bits of the row below it, wrapping around. */
    private static int below(int cells) {
        return cells >> 9 | (cells & TOP_ROW) << 18;
    }
}
