package nonet.engine.grid;

import java.util.Arrays;

/** Which cells lie in each unit and which see each other, worked out once. */
final class Geometry {
    private static final CellSet[] UNITS = new CellSet[Unit.COUNT];
    private static final CellSet[] PEERS = new CellSet[Cell.COUNT];

    static {
        Arrays.fill(UNITS, CellSet.EMPTY);
        for (Cell cell : Cell.all()) {
            for (Unit unit : cell.units()) {
                UNITS[unit.index()] = UNITS[unit.index()].with(cell);
            }
        }
        for (Cell cell : Cell.all()) {
            CellSet seen = CellSet.EMPTY;
            for (Unit unit : cell.units()) {
                seen = seen.or(UNITS[unit.index()]);
            }
            PEERS[cell.index()] = seen.without(cell);
        }
    }

    private Geometry() {}

    static CellSet cells(int unit) {
        return UNITS[unit];
    }

    static CellSet peers(int cell) {
        return PEERS[cell];
    }
}
