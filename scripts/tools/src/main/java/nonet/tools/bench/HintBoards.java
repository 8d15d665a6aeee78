package nonet.tools.bench;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.coach.Coach;
import nonet.engine.coach.Hint;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Candidates;
import nonet.engine.puzzle.Rater;

/** The boards that a player meets who keeps no notes and asks for a hint at every move. */
final class HintBoards {
    private HintBoards() {}

    /** Returns the boards of these puzzles whose hint takes more than one step. */
    static List<String> of(List<String> puzzles) {
        List<String> boards = new ArrayList<>();
        for (String puzzle : puzzles) {
            Grid board = Grid.parse(puzzle);
            Grid solution = Rater.puzzle(board).solution();
            while (!board.equals(solution)) {
                Hint.Path path = Coach.easiestPath(Candidates.of(board));
                if (path == null || path.deductions().size() > 1) {
                    boards.add(board.toString());
                }
                Cell cell = path == null
                        ? board.cellsWith(0).first()
                        : path.answer().cell();
                board = board.with(cell, solution.get(cell));
            }
        }
        return boards;
    }
}
