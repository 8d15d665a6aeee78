package nonet.engine.grid;

/** An immutable set of the digits 1 to 9. Bit 0 stands for 1 and bit 8 for 9. */
public record DigitSet(int bits) {
    public static final DigitSet EMPTY = new DigitSet(0);
    public static final DigitSet ALL = new DigitSet(0x1FF);

    public static boolean isDigit(int value) {
        return value >= 1 && value <= 9;
    }

    public static DigitSet of(int... digits) {
        int bits = 0;
        for (int digit : digits) {
            bits |= bit(digit);
        }
        return new DigitSet(bits);
    }

    public boolean contains(int digit) {
        return isDigit(digit) && (bits & bit(digit)) != 0;
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public int size() {
        return Integer.bitCount(bits);
    }

    public DigitSet with(int digit) {
        return new DigitSet(bits | bit(digit));
    }

    public DigitSet without(int digit) {
        return new DigitSet(bits & ~bit(digit));
    }

    public DigitSet or(DigitSet other) {
        return new DigitSet(bits | other.bits);
    }

    public DigitSet and(DigitSet other) {
        return new DigitSet(bits & other.bits);
    }

    public DigitSet minus(DigitSet other) {
        return new DigitSet(bits & ~other.bits);
    }

    /** Returns the digits in rising order. */
    public int[] digits() {
        int[] digits = new int[size()];
        for (int i = 0, rest = bits; rest != 0; rest &= rest - 1) {
            digits[i++] = Integer.numberOfTrailingZeros(rest) + 1;
        }
        return digits;
    }

    /** Returns the digits run together, such as {@code 257}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int digit : digits()) {
            text.append(digit);
        }
        return text.toString();
    }

    private static int bit(int digit) {
        if (!isDigit(digit)) {
            throw new IllegalArgumentException(digit + " is not a digit from 1 to 9");
        }
        return 1 << (digit - 1);
    }
}
