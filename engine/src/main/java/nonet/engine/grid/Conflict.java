package nonet.engine.grid;

/** Two cells of one unit that hold the same digit; {@code first} comes before {@code second} in row order. */
public record Conflict(Unit unit, int digit, Cell first, Cell second) {
    public boolean involves(Cell cell) {
        return first.equals(cell) || second.equals(cell);
    }

    /** Returns the cell that clashes with this one. */
    public Cell other(Cell cell) {
        return first.equals(cell) ? second : first;
    }

    /** Returns words such as {@code two 5s in row 1, at r1c1 and r1c8}. */
    @Override
    public String toString() {
        return "two " + digit + "s in " + unit + ", at " + first + " and " + second;
    }
}
