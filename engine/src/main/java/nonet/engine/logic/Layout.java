package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Unit;

/**
 * The board's geometry by index, for the finders' inner loops. A <em>slot</em> is a cell's place in a unit, from 0 to 8
 * in row order. A <em>kind</em> is 0 for rows, 1 for columns and 2 for boxes.
 */
final class Layout {
    static final int ROWS = 0;
    static final int COLUMNS = 9;
    static final int BOXES = 18;

    private static final int[] CELLS = new int[Unit.COUNT * 9];
    private static final int[] UNITS = new int[Cell.COUNT * 3];
    private static final int[] SLOTS = new int[Cell.COUNT * 3];
    private static final CellSet[] PEERS = new CellSet[Cell.COUNT];

    static {
        for (Unit unit : Unit.all()) {
            int slot = 0;
            for (Cell cell : unit.cells()) {
                CELLS[unit.index() * 9 + slot] = cell.index();
                UNITS[cell.index() * 3 + unit.index() / 9] = unit.index();
                SLOTS[cell.index() * 3 + unit.index() / 9] = slot++;
                PEERS[cell.index()] = cell.peers();
            }
        }
    }

    private Layout() {}

    static int cell(int unit, int slot) {
        return CELLS[unit * 9 + slot];
    }

    static int unit(int cell, int kind) {
        return UNITS[cell * 3 + kind];
    }

    static int slot(int cell, int kind) {
        return SLOTS[cell * 3 + kind];
    }

    static CellSet peers(int cell) {
        return PEERS[cell];
    }

    static boolean sees(int cell, int other) {
        int a = cell * 3;
        int b = other * 3;
        return a != b && (UNITS[a] == UNITS[b] || UNITS[a + 1] == UNITS[b + 1] || UNITS[a + 2] == UNITS[b + 2]);
    }

    static CellSet only(int cell) {
        return CellSet.of(Cell.of(cell));
    }

    static CellSet cells(int unit, int slots) {
        int top = 0;
        int middle = 0;
        int bottom = 0;
        for (int rest = slots; rest != 0; rest = Masks.withoutFirst(rest)) {
            int cell = cell(unit, Masks.firstSlot(rest));
            top |= cell < 27 ? 1 << cell : 0;
            middle |= cell >= 27 && cell < 54 ? 1 << (cell - 27) : 0;
            bottom |= cell >= 54 ? 1 << (cell - 54) : 0;
        }
        return new CellSet(top, middle, bottom);
    }

    /** Returns the slots of the unit that are among these cells. */
    static int slots(int unit, CellSet cells) {
        int slots = 0;
        for (int slot = 0; slot < 9; slot++) {
            slots |= cells.contains(Cell.of(cell(unit, slot))) ? 1 << slot : 0;
        }
        return slots;
    }

    /** Returns the cells that see every one of these. */
    static CellSet seeingAll(CellSet cells) {
        CellSet seeing = CellSet.ALL;
        for (Cell cell : cells) {
            seeing = seeing.and(peers(cell.index()));
        }
        return seeing;
    }

    /** Returns the units that hold all of these cells, lines first. */
    static List<Unit> unitsHolding(CellSet cells) {
        List<Unit> units = new ArrayList<>();
        for (Unit unit : cells.first().units()) {
            if (unit.cells().containsAll(cells)) {
                units.add(unit);
            }
        }
        return units;
    }
}
