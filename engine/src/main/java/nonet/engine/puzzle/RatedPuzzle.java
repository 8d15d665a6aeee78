package nonet.engine.puzzle;

import java.util.List;
import nonet.engine.logic.Step;

/**
 * A puzzle with the steps that solve it.
 *
 * @param rating how hard it is, in tenths on the Sudoku Explainer scale: 32 stands for 3.2
 */
public record RatedPuzzle(Puzzle puzzle, int rating, List<Step> steps) {}
