package nonet.tools.cli;

import nonet.engine.format.Reading;
import nonet.engine.grid.Grid;
import nonet.engine.search.Solutions;
import nonet.engine.search.Solver;
import picocli.CommandLine.Command;

@Command(
        name = "solve",
        header = "Solve each puzzle.",
        description = "Prints a line a puzzle: GIVENS unique SOLUTION, GIVENS multiple or GIVENS none.")
final class Solve extends ReadingCommand {
    private final Solver solver = new Solver();

    Solve(Console console) {
        super(console);
    }

    @Override
    void accept(Reading.Found found) {
        Grid givens = found.diagram().givens();
        Solutions solutions = solver.solve(givens);
        if (solutions instanceof Solutions.Unique unique) {
            console.print(givens + " unique " + unique.solution() + "\n");
        } else {
            console.print(givens + (solutions instanceof Solutions.Multiple ? " multiple\n" : " none\n"));
        }
    }
}
