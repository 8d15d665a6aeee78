package nonet.engine.game;

/** Reads text that was typed, pasted or composed into a cell. It is taken whole or refused whole, never cut short. */
public final class TypedEntry {
    public static final int BLANK = 0;
    public static final int INVALID = -1;

    private TypedEntry() {}

    /** Returns the digit from 1 to 9, {@link #BLANK} or {@link #INVALID}. Space around the text does not count. */
    public static int read(String text) {
        int value = BLANK;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (symbol > ' ' && symbol != '\u00A0' && symbol != '\u3000') {
                value = value == BLANK ? digit(symbol) : INVALID;
            }
        }
        return value;
    }

    private static int digit(char symbol) {
        // Full-width digits come from East Asian keyboards; look-alikes such as ² and ① are not digits.
        int value = symbol >= '１' ? symbol - '０' : symbol - '0';
        return value >= 1 && value <= 9 ? value : INVALID;
    }
}
