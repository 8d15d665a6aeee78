package nonet.engine.search;

import nonet.engine.grid.Grid;
import nonet.engine.search.bits.Search;

/**
 * Finds and counts solutions by search. A solver keeps its working boards between calls, so reuse one for many grids,
 * and give each thread its own.
 */
public final class Solver {
    private final Search search = new Search();

    public Solver() {}

    /** Returns how many solutions the grid has, counting no further than the limit. Givens that clash have none. */
    public int count(Grid grid, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
        }
        return search.count(grid, limit);
    }

    /** Tells whether the grid has no solution, one or several, and gives up to two. */
    public Solutions solve(Grid grid) {
        return switch (count(grid, 2)) {
            case 0 -> new Solutions.None();
            case 1 -> new Solutions.Unique(search.firstFound());
            default -> new Solutions.Multiple(search.firstFound(), search.lastFound());
        };
    }
}
