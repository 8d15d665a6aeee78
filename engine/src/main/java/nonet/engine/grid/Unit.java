package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A row, column or box: nine cells that hold each digit once. Rows are 0–8, columns 9–17, boxes 18–26. */
public record Unit(int index) {
    public static final int COUNT = 27;

    private static final List<Unit> ALL = everyUnit();

    /** What sort of unit it is. */
    public enum Kind {
        ROW,
        COLUMN,
        BOX
    }

    public Unit {
        if (index < 0 || index >= COUNT) {
            throw new IllegalArgumentException("No unit has index " + index);
        }
    }

    /** Returns the unit with this index, without allocating. */
    public static Unit of(int index) {
        return ALL.get(index);
    }

    public static Unit row(int number) {
        return numbered(0, number);
    }

    public static Unit column(int number) {
        return numbered(9, number);
    }

    /** Boxes are numbered like the words on a page. */
    public static Unit box(int number) {
        return numbered(18, number);
    }

    public static List<Unit> all() {
        return ALL;
    }

    public Kind kind() {
        return index < 9 ? Kind.ROW : index < 18 ? Kind.COLUMN : Kind.BOX;
    }

    /** Returns the unit's number among its kind, from 1 to 9. */
    public int number() {
        return index % 9 + 1;
    }

    public CellSet cells() {
        return Geometry.cells(index);
    }

    /** Returns the name that players use, such as {@code row 3}. */
    @Override
    public String toString() {
        return (index < 9 ? "row " : index < 18 ? "column " : "box ") + number();
    }

    private static Unit numbered(int first, int number) {
        if (number < 1 || number > 9) {
            throw new IllegalArgumentException("No unit has number " + number);
        }
        return of(first + number - 1);
    }

    private static List<Unit> everyUnit() {
        List<Unit> units = new ArrayList<>();
        for (int index = 0; index < COUNT; index++) {
            units.add(new Unit(index));
        }
        return Collections.unmodifiableList(units);
    }
}
