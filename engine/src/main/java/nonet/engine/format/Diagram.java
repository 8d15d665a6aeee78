package nonet.engine.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;

/**
 * A puzzle as it is written down: its givens, and any entries and notes. Each cell holds only one of the three.
 *
 * @param notes 81 sets in row order
 */
public record Diagram(Grid givens, Grid entries, List<DigitSet> notes) {
    private static final List<DigitSet> NO_NOTES = Collections.nCopies(Cell.COUNT, DigitSet.EMPTY);

    /** Drops entries that lie on a given, and notes that lie under a digit. */
    public Diagram {
        if (notes.size() != Cell.COUNT) {
            throw new IllegalArgumentException("a grid has 81 cells, not " + notes.size());
        }
        int[] entered = entries.toArray();
        List<DigitSet> shown = new ArrayList<>(Cell.COUNT);
        for (Cell cell : Cell.all()) {
            if (!givens.isBlank(cell)) {
                entered[cell.index()] = 0;
            }
            shown.add(givens.isBlank(cell) && entries.isBlank(cell) ? notes.get(cell.index()) : DigitSet.EMPTY);
        }
        entries = Grid.of(entered);
        notes = Collections.unmodifiableList(shown);
    }

    /** Returns the bare puzzle. */
    public static Diagram of(Grid givens) {
        return new Diagram(givens, Grid.EMPTY, NO_NOTES);
    }
}
