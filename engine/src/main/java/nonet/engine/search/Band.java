package nonet.engine.search;

/**
 * What the rules say about one digit in one band of three rows, as table look-ups. The digit's places are 27 bits:
 *
 * <pre>
 *  0  1  2 |  3  4  5 |  6  7  8        0 | 1 | 2
 *  9 10 11 | 12 13 14 | 15 16 17        3 | 4 | 5
 * 18 19 20 | 21 22 23 | 24 25 26        6 | 7 | 8
 *             cells                      triads
 * </pre>
 *
 * A triad is the three cells that a row shares with a box. The digit takes one triad in each row and each box, which
 * it can do in just six ways.
 */
final class Band {
    static final int ALL = (1 << 27) - 1;
    static final int ROW = (1 << 9) - 1;

    /** Multiplying a set of columns by this gives their cells. */
    static final int COLUMN = 1 | 1 << 9 | 1 << 18;

    /** For a row's cells, the triads that they touch. */
    static final int[] TRIADS = new int[512];

    /** For a set of triads, the cells of those that belong to one of the six ways; none if no way is left. */
    static final int[] USABLE = new int[512];

    /** For a set of columns, the cells of those that are alone in their box. */
    static final int[] LONE_COLUMNS = new int[512];

    static {
        for (int set = 0; set < 512; set++) {
            for (int box = 0; box < 3; box++) {
                int inBox = set & (7 << (3 * box));
                TRIADS[set] |= inBox == 0 ? 0 : 1 << box;
                LONE_COLUMNS[set] |= (inBox & (inBox - 1)) == 0 ? inBox * COLUMN : 0;
                USABLE[set] |=
                        way(set, box, (box + 1) % 3, (box + 2) % 3) | way(set, box, (box + 2) % 3, (box + 1) % 3);
            }
        }
    }

    private Band() {}

    /** Returns the cells of the way that takes these boxes in the three rows, if its triads are all in the set. */
    private static int way(int triads, int top, int middle, int bottom) {
        int needed = 1 << top | 8 << middle | 64 << bottom;
        return (triads & needed) == needed ? 7 << (3 * top) | 7 << (9 + 3 * middle) | 7 << (18 + 3 * bottom) : 0;
    }
}
