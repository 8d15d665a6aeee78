package nonet.engine.coach;

import nonet.engine.game.Board;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Candidate;
import nonet.engine.logic.Candidates;
import nonet.engine.logic.Ladder;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.logic.Tier;
import org.jspecify.annotations.Nullable;

/** What a player's notes say about the work already done. They are never taken as proof of anything. */
final class PlayerNotes {
    private static final int SWEEPS = 3;

    private final Board board;
    /** The cells in which a missing note means a digit struck out, rather than one never written. */
    private final CellSet complete;

    PlayerNotes(Board board) {
        CellSet empty = board.digits().cellsWith(0);
        CellSet noted = CellSet.EMPTY;
        int written = 0;
        int possible = 0;
        for (Cell cell : empty) {
            int count = board.notes(cell).digits().size();
            noted = count == 0 ? noted : noted.with(cell);
            written += count;
            possible += board.digits().allowed(cell).size();
        }
        // Erasing an entry leaves a bare cell, so notes still count as full with a few of those.
        boolean full = noted.size() * 5 >= empty.size() * 4 && written * 2 >= possible;
        this.board = board;
        this.complete = full ? noted : CellSet.EMPTY;
    }

    /** Returns the first true digit that has been struck out, if any. */
    @Nullable
    Candidate lost(Grid solution) {
        for (Cell cell : complete) {
            Candidate truth = new Candidate(cell, solution.get(cell));
            if (hasStruck(truth)) {
                return truth;
            }
        }
        return null;
    }

    /** Tells whether the step is all eliminations that the player has made. */
    boolean hasMade(Step step) {
        boolean made = step.placements().isEmpty();
        for (Candidate candidate : step.eliminations()) {
            made &= hasStruck(candidate);
        }
        return made;
    }

    /** Removes those of the player's eliminations that the ladder can prove, so that a hint carries on from them. */
    void confirm(Candidates position) {
        boolean progress = true;
        for (int sweep = 0; sweep < SWEEPS && progress; sweep++) {
            Candidates before = position.copy();
            for (Technique technique : Technique.values()) {
                if (technique.tier() != Tier.EXTREME && hasUnconfirmed(position)) {
                    confirm(technique, position);
                }
            }
            progress = !position.equals(before);
        }
    }

    private void confirm(Technique technique, Candidates position) {
        for (Step step : Ladder.findAll(technique, position)) {
            for (Candidate candidate : step.eliminations()) {
                if (hasStruck(candidate)) {
                    position.remove(candidate);
                }
            }
        }
    }

    private boolean hasUnconfirmed(Candidates position) {
        for (Cell cell : complete) {
            if (!position.at(cell).minus(board.notes(cell).digits()).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean hasStruck(Candidate candidate) {
        return complete.contains(candidate.cell())
                && !board.notes(candidate.cell()).contains(candidate.digit());
    }
}
