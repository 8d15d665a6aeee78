package nonet.engine.coach;

import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Unit;
import nonet.engine.logic.Candidate;
import nonet.engine.logic.Candidates;
import org.jspecify.annotations.Nullable;

/** Why a digit cannot go in a cell. It rests on the givens and the right entries alone. */
public sealed interface Disproof {
    Candidate wrong();

    /** The unit already holds the digit, in {@code other}. */
    record Clash(Candidate wrong, Unit unit, Cell other) implements Disproof {}

    /** With the wrong digit placed, the deductions lead to the position {@code end}, which cannot be completed. */
    record Forced(Candidate wrong, List<Deduction> deductions, Candidates end, DeadEnd deadEnd) implements Disproof {}

    /** The last deduction strikes the digit, puts another in its cell, or puts it in a cell that this one sees. */
    record Deduced(Candidate wrong, List<Deduction> deductions) implements Disproof {}

    /** No reason was found within the look-ahead; only a search shows that the digit leads to no solution. */
    record Searched(Candidate wrong) implements Disproof {}

    /** An empty cell with no digit left or, if {@code cell} is null, a digit with no place left in a unit. */
    record DeadEnd(@Nullable Cell cell, @Nullable Unit unit, int digit) {}
}
