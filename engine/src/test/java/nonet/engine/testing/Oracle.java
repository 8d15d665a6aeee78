package nonet.engine.testing;

import java.util.ArrayList;
import java.util.List;

/** The rules and a backtracking solver on plain text, sharing no code with the engine, so as to be obviously right. */
public final class Oracle {
    private Oracle() {}

    public static boolean shareAUnit(int a, int b) {
        boolean row = a / 9 == b / 9;
        boolean column = a % 9 == b % 9;
        boolean box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        return a != b && (row || column || box);
    }

    public static boolean hasClash(String grid) {
        char[] cells = grid.toCharArray();
        for (int cell = 0; cell < 81; cell++) {
            if (cells[cell] != '.' && !fits(cells, cell, cells[cell])) {
                return true;
            }
        }
        return false;
    }

    /** Returns up to {@code limit} solutions of 81 characters with {@code .} for a blank. */
    public static List<String> solutions(String grid, int limit) {
        List<String> found = new ArrayList<>();
        if (!hasClash(grid)) {
            search(grid.toCharArray(), limit, found);
        }
        return found;
    }

    private static void search(char[] cells, int limit, List<String> found) {
        int tightest = -1;
        String fewest = "";
        for (int cell = 0; cell < 81; cell++) {
            if (cells[cell] == '.') {
                String options = options(cells, cell);
                if (tightest < 0 || options.length() < fewest.length()) {
                    tightest = cell;
                    fewest = options;
                }
            }
        }
        if (tightest < 0) {
            found.add(new String(cells));
            return;
        }
        for (int i = 0; i < fewest.length() && found.size() < limit; i++) {
            cells[tightest] = fewest.charAt(i);
            search(cells, limit, found);
        }
        cells[tightest] = '.';
    }

    private static String options(char[] cells, int cell) {
        StringBuilder options = new StringBuilder();
        for (char digit = '1'; digit <= '9'; digit++) {
            if (fits(cells, cell, digit)) {
                options.append(digit);
            }
        }
        return options.toString();
    }

    private static boolean fits(char[] cells, int cell, char digit) {
        for (int other = 0; other < 81; other++) {
            if (cells[other] == digit && shareAUnit(cell, other)) {
                return false;
            }
        }
        return true;
    }
}
