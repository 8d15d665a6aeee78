package nonet.engine.format;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;

/**
 * How one cell is spelled, and its mark: what it holds, packed into an {@code int}.
 *
 * <pre>
 * . 0 _ - x *   a blank    0
 * 5             a given    the digit, in bits 0–3
 * +5 u5         an entry   the digit and ENTRY, bit 4
 * (257) 257     notes      a DigitSet, in bits 5–13
 * </pre>
 */
final class Marks {
    static final String DIGITS = "123456789";
    static final String BLANKS = ".0_-xX*";
    static final int UNREADABLE = -1;
    static final int DIGIT = 15;
    static final int ENTRY = 16;
    static final int NOTES_SHIFT = 5;

    /** What forum posts put beside pencil marks to point at a pattern. */
    private static final String POINTERS = "*#^@abcdefghABCDEFGH";

    /** The cells from "." to "9", made once. */
    private static final String[] COMMON = {".", "/", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

    private Marks() {}

    static int of(String cell) {
        int length = cell.length();
        char first = Text.at(cell, 0);
        if (length <= 1) {
            return Text.isDigit(first) ? first - '0' : length == 0 || Text.has(BLANKS, first) ? 0 : UNREADABLE;
        }
        if (length == 2 && Text.has("+uU", first) && Text.isDigit(cell.charAt(1))) {
            return ENTRY | (cell.charAt(1) - '0');
        }
        boolean bracketed = first == '(' && cell.endsWith(")");
        String digits = bracketed ? cell.substring(1, length - 1) : Text.trim(cell, POINTERS);
        if (digits.length() < (bracketed ? 1 : 2) || digits.length() > 9) {
            return UNREADABLE;
        }
        int notes = 0;
        for (int i = 0; i < digits.length(); i++) {
            if (!Text.isDigit(digits.charAt(i))) {
                return UNREADABLE;
            }
            notes |= 1 << (digits.charAt(i) - '1');
        }
        return notes << NOTES_SHIFT;
    }

    /** Cuts a word into cells: one to a character, except for {@code +5}, {@code u5} and {@code (257)}. */
    static List<String> split(String word) {
        List<String> cells = new ArrayList<>(word.length());
        for (int start = 0; start < word.length(); ) {
            char symbol = word.charAt(start);
            if (Text.isDigitOrDot(symbol)) {
                cells.add(COMMON[symbol - '.']);
                start++;
                continue;
            }
            int end = start + 1;
            if (Text.has("+uU", symbol) && Text.isDigit(Text.at(word, end))) {
                end++;
            } else if (symbol == '(') {
                int close = Text.skip(word, end, DIGITS);
                end = close > end && Text.at(word, close) == ')' ? close + 1 : end;
            }
            cells.add(word.substring(start, end));
            start = end;
        }
        return cells;
    }

    static int[] ofAll(List<String> cells) {
        int[] marks = new int[cells.size()];
        for (int i = 0; i < marks.length; i++) {
            marks[i] = of(cells.get(i));
        }
        return marks;
    }

    /** Returns how many of the marks are a given. */
    static int givens(int[] marks) {
        int count = 0;
        for (int mark : marks) {
            count += DigitSet.isDigit(mark) ? 1 : 0;
        }
        return count;
    }

    static Diagram toDiagram(int[] marks) {
        int[] givens = new int[Cell.COUNT];
        int[] entries = new int[Cell.COUNT];
        List<DigitSet> notes = new ArrayList<>(Cell.COUNT);
        for (int i = 0; i < Cell.COUNT; i++) {
            ((marks[i] & ENTRY) == 0 ? givens : entries)[i] = marks[i] & DIGIT;
            notes.add(new DigitSet(marks[i] >> NOTES_SHIFT));
        }
        return new Diagram(Grid.of(givens), Grid.of(entries), notes);
    }
}
