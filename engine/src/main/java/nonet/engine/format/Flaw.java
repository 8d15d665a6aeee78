package nonet.engine.format;

import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Conflict;
import nonet.engine.grid.Grid;
import nonet.engine.search.Solutions;

/** Says why givens are not a puzzle that can be played. */
public final class Flaw {
    private Flaw() {}

    /** Returns words such as {@code more than one solution: r3c4 can be 2 or 7}, or none if there is exactly one. */
    public static String of(Grid givens, Solutions solutions) {
        if (solutions instanceof Solutions.Multiple two) {
            for (Cell cell : Cell.all()) {
                int first = two.first().get(cell);
                int second = two.second().get(cell);
                if (first != second) {
                    return "more than one solution: " + cell + " can be " + Math.min(first, second) + " or "
                            + Math.max(first, second);
                }
            }
        }
        if (solutions instanceof Solutions.Unique) {
            return "";
        }
        List<Conflict> conflicts = givens.conflicts();
        return conflicts.isEmpty() ? "no solution" : conflicts.get(0).toString();
    }
}
