package nonet.engine.search.bits;

import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;

/**
 * What the search knows at one depth, as sets of cells in a {@link Band}:
 *
 * <pre>
 *              digit 1     digit 2         digit 9
 * candidates   0  1  2  |  3  4  5  | … | 24 25 26
 * PLACED      27 28 29  | 30 31 32  | … | 51 52 53
 * OPEN        54 55 56  (the cells that hold no digit yet)
 * </pre>
 *
 * A slot is {@code 3 * (digit - 1) + band}. Placing a digit only closes its cell. Every digit that still has a
 * candidate in a closed cell is then stale, and {@link #propagate} narrows just those.
 */
final class Bitboard {
    private static final int SLOTS = 27;
    private static final int PLACED = SLOTS;
    private static final int OPEN = 2 * SLOTS;
    private static final int SIZE = OPEN + 3;

    /** A candidate beyond the band. It is never open, so it makes its digit stale. */
    private static final int STALE = 1 << 27;

    private final int[] sets = new int[SIZE];
    private final int[] pairs = new int[3];
    private final int[] usableCells;

    /** Takes {@link Band#usableCellsByTriads}, which is quicker to reach here than in a static field. */
    Bitboard(int[] usableCells) {
        this.usableCells = usableCells;
    }

    void load(Grid grid) {
        for (int slot = 0; slot < SLOTS; slot++) {
            sets[slot] = Band.ALL;
            sets[PLACED + slot] = 0;
        }
        int[] digits = grid.toArray();
        int index = 0;
        for (int band = 0; band < 3; band++) {
            sets[OPEN + band] = Band.ALL;
            for (int cell = 1; cell < Band.ALL; cell <<= 1) {
                int digit = digits[index++];
                if (digit != 0) {
                    place(3 * (digit - 1) + band, band, cell);
                }
            }
        }
    }

    /** Starts from the digits that a full board has in these cells. */
    void load(Bitboard solution, CellSet givens) {
        int[] sets = this.sets;
        int[] digits = solution.sets;
        for (int band = 0; band < 3; band++) {
            int cells = band == 0 ? givens.top() : band == 1 ? givens.middle() : givens.bottom();
            for (int slot = band; slot < SLOTS; slot += 3) {
                sets[slot] = Band.ALL;
                sets[PLACED + slot] = digits[PLACED + slot] & cells;
            }
            sets[OPEN + band] = Band.ALL & ~cells;
        }
    }

    /** Straight after loading, opens a cell to every digit but this slot's. False if that digit then cannot fit. */
    boolean forbid(int slot, int cell) {
        sets[slot] &= ~cell;
        sets[PLACED + slot] &= ~cell;
        sets[OPEN + slot % 3] |= cell;
        return narrow(slot - slot % 3);
    }

    void copy(Bitboard other) {
        // System.arraycopy allocates in JavaScript.
        for (int i = 0; i < SIZE; i++) {
            sets[i] = other.sets[i];
        }
    }

    int open(int band) {
        return sets[OPEN + band];
    }

    int placed(int slot) {
        return sets[PLACED + slot];
    }

    /** Returns the slot of the digit in a filled cell. */
    int slotPlacedIn(int band, int cell) {
        return firstSlotWith(PLACED + band, cell) - PLACED;
    }

    boolean isFull() {
        return (sets[OPEN] | sets[OPEN + 1] | sets[OPEN + 2]) == 0;
    }

    /** Returns the digits placed so far. */
    Grid toGrid() {
        int[] digits = new int[Cell.COUNT];
        for (int slot = 0; slot < SLOTS; slot++) {
            for (int rest = sets[PLACED + slot]; rest != 0; rest &= rest - 1) {
                digits[slot % 3 * 27 + Integer.bitCount((rest & -rest) - 1)] = slot / 3 + 1;
            }
        }
        return Grid.of(digits);
    }

    /** Applies singles and locked candidates until they find no more. Returns false on a contradiction. */
    boolean propagate() {
        while (true) {
            boolean narrowed = false;
            for (int slot = 0; slot < SLOTS; slot += 3) {
                if (isStale(slot)) {
                    if (!narrow(slot)) {
                        return false;
                    }
                    narrowed = true;
                }
            }
            if (!narrowed) {
                int singles = placeNakedSingles(0) | placeNakedSingles(1) | placeNakedSingles(2);
                if (singles <= 0) {
                    return singles == 0;
                }
            }
        }
    }

    /**
     * Splits a propagated board in two: {@code guess} becomes a copy with one candidate placed, and this board loses
     * that candidate. The cell is the one that sees the most open cells, among those with two candidates if any.
     */
    void split(Bitboard guess) {
        boolean anyPairs = (pairs[0] | pairs[1] | pairs[2]) != 0;
        int bestReach = -1;
        int bestBand = 0;
        int bestCell = 0;
        for (int band = 0; band < 3; band++) {
            for (int rest = anyPairs ? pairs[band] : sets[OPEN + band]; rest != 0; rest &= rest - 1) {
                int reach = reach(band, rest & -rest);
                if (reach > bestReach) {
                    bestReach = reach;
                    bestBand = band;
                    bestCell = rest & -rest;
                }
            }
        }
        int slot = firstSlotWith(bestBand, bestCell);
        guess.copy(this);
        guess.place(slot, bestBand, bestCell);
        sets[slot] ^= bestCell | STALE;
        if (anyPairs) {
            place(firstSlotWith(bestBand, bestCell), bestBand, bestCell);
        }
    }

    private void place(int slot, int band, int cells) {
        sets[PLACED + slot] |= cells;
        sets[OPEN + band] &= ~cells;
    }

    private boolean isStale(int slot) {
        return ((sets[slot] & ~sets[OPEN]) | (sets[slot + 1] & ~sets[OPEN + 1]) | (sets[slot + 2] & ~sets[OPEN + 2]))
                != 0;
    }

    /**
     * Applies the rules to one digit across the grid and places its hidden singles; false on a contradiction. This is
     * where the time goes, so the three bands are written out and stay in registers.
     */
    private boolean narrow(int slot) {
        int[] sets = this.sets;
        int[] usableCells = this.usableCells;
        int top = Band.homes(sets[slot] & sets[OPEN], sets[PLACED + slot]);
        int middle = Band.homes(sets[slot + 1] & sets[OPEN + 1], sets[PLACED + slot + 1]);
        int bottom = Band.homes(sets[slot + 2] & sets[OPEN + 2], sets[PLACED + slot + 2]);
        while (true) {
            top &= usableCells[Band.triads(top)];
            middle &= usableCells[Band.triads(middle)];
            bottom &= usableCells[Band.triads(bottom)];
            int columns = Band.columns(top) | Band.columns(middle) << 9 | Band.columns(bottom) << 18;
            int usable = Band.usableColumns(columns);
            if ((columns & ~usable) == 0) {
                return columns != 0 && settle(slot, top, middle, bottom);
            }
            top &= Band.wholeColumns(usable);
            middle &= Band.wholeColumns(usable >> 9);
            bottom &= Band.wholeColumns(usable >> 18);
        }
    }

    /** Places a digit's homes that are alone in their row, and keeps the rest. False if a placed one is gone. */
    private boolean settle(int slot, int top, int middle, int bottom) {
        int[] sets = this.sets;
        int lost = 0;
        for (int band = 0; band < 3; band++) {
            int homes = band == 0 ? top : band == 1 ? middle : bottom;
            int certain = Band.aloneInRow(homes);
            lost |= sets[PLACED + slot + band] & ~certain;
            sets[slot + band] = homes ^ certain;
            sets[PLACED + slot + band] = certain;
            sets[OPEN + band] &= ~certain;
        }
        return lost == 0;
    }

    /** Returns the cells that it filled, or -1 if an open cell has no candidate. Notes the pairs on the way. */
    private int placeNakedSingles(int band) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int slot = band; slot < SLOTS; slot += 3) {
            int cells = sets[slot];
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        if (once != sets[OPEN + band]) {
            return -1;
        }
        pairs[band] = twice & ~thrice;
        int singles = once & ~twice;
        for (int slot = band; singles != 0 && slot < SLOTS; slot += 3) {
            place(slot, band, sets[slot] & singles);
        }
        return singles;
    }

    /** Counts the open cells that this one sees. */
    private int reach(int band, int cell) {
        int near = Band.wholeRowsAndBoxes(cell) & sets[OPEN + band];
        int column = Band.wholeColumns(Band.columns(cell));
        int far = (column & sets[OPEN + (band == 0 ? 1 : 0)]) | (column & sets[OPEN + (band == 2 ? 1 : 2)]) << 1;
        return Integer.bitCount(near) + Integer.bitCount(far);
    }

    /** Steps through the digits of one band, starting at this index, until a set holds the cell. */
    private int firstSlotWith(int start, int cell) {
        int slot = start;
        while ((sets[slot] & cell) == 0) {
            slot += 3;
        }
        return slot;
    }
}
