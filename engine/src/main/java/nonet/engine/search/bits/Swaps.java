package nonet.engine.search.bits;

/**
 * The commonest way to a second solution, found with no search: two digits trade places in some cells, none of them a
 * given. Where one cell swaps, so must the other digit's cell in its row, its column and its box, and so on:
 *
 * <pre>
 * 1 . . | 2        2 . . | 1
 * 2 . . | 1   →    1 . . | 2
 * </pre>
 */
final class Swaps {
    private Swaps() {}

    /** Tells whether a cell of the solution, which holds this slot's digit, is in a swap of open cells only. */
    static boolean anyThrough(int slot, int cell, Bitboard solution, Bitboard board) {
        int band = slot % 3;
        for (int other = 0; other < 27; other += 3) {
            if (other != slot - band && staysOpen(band, cell, slot - band, other, solution, board)) {
                return true;
            }
        }
        return false;
    }

    private static boolean staysOpen(int band, int cell, int one, int other, Bitboard solution, Bitboard board) {
        int top = band == 0 ? cell : 0;
        int middle = band == 1 ? cell : 0;
        int bottom = band == 2 ? cell : 0;
        while (((top & ~board.open(0)) | (middle & ~board.open(1)) | (bottom & ~board.open(2))) == 0) {
            int columns = Band.wholeColumns(Band.columns(top | middle | bottom));
            int nextTop = (columns | Band.wholeRowsAndBoxes(top)) & (solution.placed(one) | solution.placed(other));
            int nextMiddle = (columns | Band.wholeRowsAndBoxes(middle))
                    & (solution.placed(one + 1) | solution.placed(other + 1));
            int nextBottom = (columns | Band.wholeRowsAndBoxes(bottom))
                    & (solution.placed(one + 2) | solution.placed(other + 2));
            if (nextTop == top && nextMiddle == middle && nextBottom == bottom) {
                return true;
            }
            top = nextTop;
            middle = nextMiddle;
            bottom = nextBottom;
        }
        return false;
    }
}
