package nonet.engine.search;

import nonet.engine.grid.Grid;

/** Whether a grid can be completed in no way, in one, or in several. */
public sealed interface Solutions {
    /** The givens clash, or lead to a dead end. */
    record None() implements Solutions {}

    /** The grid is a proper puzzle. */
    record Unique(Grid solution) implements Solutions {}

    /** Two different solutions, of two or more. Which two is not promised. */
    record Multiple(Grid first, Grid second) implements Solutions {}
}
