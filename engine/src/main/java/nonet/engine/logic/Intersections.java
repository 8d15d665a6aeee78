package nonet.engine.logic;

import nonet.engine.grid.CellSet;
import nonet.engine.grid.Unit;

/** A digit confined, within one unit, to where it meets another: a box to a line (pointing), or a line to a box. */
final class Intersections {
    private Intersections() {}

    static void findPointing(Candidates position, Sink sink) {
        for (int box = Layout.BOXES; box < Unit.COUNT && sink.wantsMore(); box++) {
            find(position, box, 0, sink);
            find(position, box, 1, sink);
        }
    }

    static void findClaiming(Candidates position, Sink sink) {
        for (int line = 0; line < Layout.BOXES && sink.wantsMore(); line++) {
            find(position, line, 2, sink);
        }
    }

    private static void find(Candidates position, int base, int coverKind, Sink sink) {
        for (int digit = 1; digit <= 9; digit++) {
            int places = position.places(base, digit);
            int count = Masks.size(places);
            if (count < 2 || count > 3) {
                continue;
            }
            int cover = sharedUnit(base, places, coverKind);
            if (cover >= 0 && Masks.size(position.places(cover, digit)) > count && sink.wantsMore()) {
                CellSet cells = Layout.cells(base, places);
                sink.strike(Unit.of(cover).cells().minus(cells), Masks.ofDigit(digit));
                sink.add(new Pattern.Intersection(digit, Unit.of(base), Unit.of(cover), cells));
            }
        }
    }

    /** Returns the unit of this kind that holds all these slots of {@code base}, or -1. */
    private static int sharedUnit(int base, int slots, int kind) {
        int shared = Layout.unit(Layout.cell(base, Masks.firstSlot(slots)), kind);
        for (int rest = Masks.withoutFirst(slots); rest != 0; rest = Masks.withoutFirst(rest)) {
            if (Layout.unit(Layout.cell(base, Masks.firstSlot(rest)), kind) != shared) {
                return -1;
            }
        }
        return shared;
    }
}
