package nonet.engine.logic;

/**
 * Sets of up to nine things in the low bits of an {@code int}: digits, with bit 0 for 1, or the slots of a unit. Tables
 * stand in for bit counting, which is slow in JavaScript.
 */
final class Masks {
    static final int ALL = 0x1FF;

    private static final int[] SIZE = new int[ALL + 1];
    private static final int[] FIRST = new int[ALL + 1];

    static {
        for (int mask = 1; mask <= ALL; mask++) {
            SIZE[mask] = SIZE[mask >> 1] + (mask & 1);
            FIRST[mask] = (mask & 1) != 0 ? 0 : FIRST[mask >> 1] + 1;
        }
    }

    private Masks() {}

    static int ofDigit(int digit) {
        return 1 << (digit - 1);
    }

    static int size(int mask) {
        return SIZE[mask];
    }

    static int firstSlot(int mask) {
        return FIRST[mask];
    }

    static int firstDigit(int mask) {
        return FIRST[mask] + 1;
    }

    static int withoutFirst(int mask) {
        return mask & (mask - 1);
    }

    /** Steps through the subsets of {@code whole}: the first follows 0, and 0 follows the last. */
    static int nextSubset(int subset, int whole) {
        return (subset - whole) & whole;
    }

    /** Returns the union of the rows of {@code table}, counted from {@code offset}, that {@code chosen} picks. */
    static int union(int[] table, int offset, int chosen) {
        int union = 0;
        for (int rest = chosen; rest != 0; rest &= rest - 1) {
            union |= table[offset + FIRST[rest]];
        }
        return union;
    }
}
