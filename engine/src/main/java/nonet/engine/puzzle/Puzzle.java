package nonet.engine.puzzle;

import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;

/** Givens that have exactly one solution, with that solution and their level. */
public record Puzzle(Grid givens, Grid solution, Level level) {
    /** Returns 12 hex digits hashed from the givens alone. */
    public String id() {
        return idOf(givens);
    }

    /** Returns the id that a puzzle with these givens has. */
    public static String idOf(Grid givens) {
        return sixHexDigits(givens, 0x811C9DC5) + sixHexDigits(givens, 0x2545F491);
    }

    private static String sixHexDigits(Grid givens, int salt) {
        int hash = salt;
        for (Cell cell : Cell.all()) {
            hash = (hash ^ givens.get(cell)) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        char[] hex = new char[6];
        for (int i = 0; i < hex.length; i++) {
            hex[i] = "0123456789abcdef".charAt(hash >>> (28 - 4 * i) & 15);
        }
        return new String(hex);
    }
}
