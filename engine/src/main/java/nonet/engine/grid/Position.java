package nonet.engine.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle's givens and the digits on the board so far. No method can change a given. */
public final class Position {
    private final Grid givens;
    private final Grid digits;

    /** How a position stands by the rules alone. */
    public enum Verdict {
        CLASHING,
        VALID_SO_FAR,
        SOLVED
    }

    /** Why the safe setter changed nothing. */
    public enum Refusal {
        POSITION_OUT_OF_RANGE,
        DIGIT_OUT_OF_RANGE,
        GIVEN,
        CLASH
    }

    /** What came of {@link #set}. */
    public sealed interface Result {}

    /** The digit went in. */
    public record Placed(Position position) implements Result {}

    /** Nothing changed; {@code conflicts} is the evidence for a {@link Refusal#CLASH}. */
    public record Refused(Refusal reason, List<Conflict> conflicts) implements Result {}

    private Position(Grid givens, Grid digits) {
        this.givens = givens;
        this.digits = digits;
    }

    /**
     * Starts from these givens.
     *
     * @throws IllegalArgumentException saying which givens clash
     */
    public static Position start(Grid givens) {
        StringBuilder clashes = new StringBuilder();
        for (Conflict conflict : givens.conflicts()) {
            clashes.append(clashes.length() == 0 ? "" : "; ").append(conflict);
        }
        if (clashes.length() > 0) {
            throw new IllegalArgumentException(clashes.toString());
        }
        return new Position(givens, givens);
    }

    /** Reads a start position as {@link Grid#parse} does, and checks it as {@link #start} does. */
    public static Position load(String text) {
        return start(Grid.parse(text));
    }

    public Grid givens() {
        return givens;
    }

    /** Returns the givens and the entries together. */
    public Grid digits() {
        return digits;
    }

    public boolean isGiven(Cell cell) {
        return !givens.isBlank(cell);
    }

    /** Returns what the player put in the cell, or 0. */
    public int entry(Cell cell) {
        return isGiven(cell) ? 0 : digits.get(cell);
    }

    /** Enters a digit even if it clashes, or erases for 0. A given stays as it is. */
    public Position with(Cell cell, int digit) {
        return isGiven(cell) ? this : new Position(givens, digits.with(cell, digit));
    }

    /** The safe setter: enters a digit from 1 to 9 only where the rules allow it. */
    public Result set(int row, int column, int digit) {
        if (!Cell.exists(row, column)) {
            return new Refused(Refusal.POSITION_OUT_OF_RANGE, List.of());
        }
        if (!DigitSet.isDigit(digit)) {
            return new Refused(Refusal.DIGIT_OUT_OF_RANGE, List.of());
        }
        Cell cell = Cell.at(row, column);
        if (isGiven(cell)) {
            return new Refused(Refusal.GIVEN, List.of());
        }
        Position next = with(cell, digit);
        List<Conflict> conflicts = next.digits.conflicts(cell);
        return conflicts.isEmpty() ? new Placed(next) : new Refused(Refusal.CLASH, conflicts);
    }

    /** Judges the board by the rules, never by a stored answer. */
    public Verdict verdict() {
        if (!digits.conflicts().isEmpty()) {
            return Verdict.CLASHING;
        }
        return digits.filledCount() == Cell.COUNT ? Verdict.SOLVED : Verdict.VALID_SO_FAR;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position && givens.equals(position.givens) && digits.equals(position.digits);
    }

    @Override
    public int hashCode() {
        return digits.hashCode();
    }
}
