package nonet.engine.logic;

import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.search.Solver;

/** The last resort: tests each candidate of a cell by search, and places the only one that leads to a solution. */
final class Trials {
    private Trials() {}

    static void find(Candidates position, Sink sink) {
        Solver solver = new Solver();
        Grid grid = position.grid();
        for (int size = 2; size <= 9; size++) {
            for (Cell cell : Cell.all()) {
                if (position.at(cell).size() == size && sink.wants(size)) {
                    test(solver, grid, cell, position.at(cell), sink);
                }
            }
        }
    }

    private static void test(Solver solver, Grid grid, Cell cell, DigitSet digits, Sink sink) {
        DigitSet possible = digits;
        for (int digit : digits.digits()) {
            if (solver.count(grid.with(cell, digit), 1) == 0) {
                possible = possible.without(digit);
            }
        }
        if (possible.size() == 1) {
            Candidate survivor = new Candidate(cell, Masks.firstDigit(possible.bits()));
            sink.addPlacement(survivor, new Pattern.Trial(survivor, digits.minus(possible)), digits.size());
        }
    }
}
