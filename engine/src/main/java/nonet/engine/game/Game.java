package nonet.engine.game;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.game.Move.Cause;
import nonet.engine.game.Options.Checking;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Position.Verdict;
import nonet.engine.puzzle.Puzzle;

/** One attempt at a puzzle. It changes only through {@link Reducer}. */
public record Game(
        Puzzle puzzle,
        Rules rules,
        Attempt attempt,
        History history,
        Hints hints,
        List<Move> log,
        int millis,
        Status status) {

    /** Whether the puzzle has been reset or played again, and with what behind it. */
    public enum Attempt {
        FIRST,
        REPEAT,
        REPEAT_AFTER_MISTAKE_OR_HINT
    }

    /** Where the game stands. The clock runs only while it is {@link #PLAYING}. */
    public enum Status {
        READY,
        PLAYING,
        WON,
        LOST,
        TIME_UP
    }

    public static Game start(Puzzle puzzle, Rules rules) {
        return start(puzzle, rules, Board.start(puzzle.givens()));
    }

    /** Starts from a position that came with entries or notes, as an imported one may. */
    public static Game start(Puzzle puzzle, Rules rules, Board board) {
        Game bare = fresh(puzzle, rules, Attempt.FIRST);
        boolean headStart = !board.digits().equals(puzzle.givens());
        List<Move> log = bare.logTo(board.digits(), Cause.HISTORY);
        Attempt attempt = headStart ? Attempt.REPEAT : Attempt.FIRST;
        Status status = isSolved(board) ? Status.WON : Status.READY;
        return new Game(puzzle, rules, attempt, History.of(board), Hints.NONE, log, 0, status);
    }

    public Board board() {
        return history.board();
    }

    public boolean isOver() {
        return status != Status.READY && status != Status.PLAYING;
    }

    /** Tells whether discarding the game would cost the player anything that they did. */
    public boolean hasProgress() {
        boolean written = !log.isEmpty()
                || !history.undo().isEmpty()
                || !board().contents().squares().isEmpty();
        return !isOver() && (written || hints.used() > 0);
    }

    /** Returns the entries that differ from the solution, whether or not the player may be shown them. */
    public CellSet wrongEntries() {
        CellSet wrong = CellSet.EMPTY;
        for (Cell cell : Cell.all()) {
            int entry = board().position().entry(cell);
            if (entry != 0 && entry != puzzle.solution().get(cell)) {
                wrong = wrong.with(cell);
            }
        }
        return wrong;
    }

    /** Counts every wrong digit chosen in this attempt, undone ones included. */
    public int mistakesEver() {
        int count = 0;
        for (Move move : log) {
            if (move.isChoice() && move.digit() != puzzle.solution().get(move.cell())) {
                count++;
            }
        }
        return count;
    }

    /** Tells whether no mistake was ever made on this puzzle and no hint taken. */
    public boolean isClean() {
        return attempt != Attempt.REPEAT_AFTER_MISTAKE_OR_HINT && hints.used() == 0 && mistakesEver() == 0;
    }

    public boolean canHint(Options options) {
        return !isOver() && hints.canOpen(board().digits(), options);
    }

    /** Returns the cells that Fill would put this digit in. It does not consult the solution. */
    public CellSet fillTargets(int digit, Options options) {
        CellSet room = board().roomFor(digit);
        CellSet targets = room;
        if (options.checking() == Checking.REFUSE_CLASHES) {
            for (Cell cell : room) {
                targets = targets.minus(cell.peers());
            }
        }
        return targets;
    }

    /** Returns the game with its clock at this reading, or at the countdown's end if that comes first. */
    public Game at(int reading) {
        boolean timeUp = !isOver() && reading >= rules.limitMillis();
        int capped = Math.min(reading, rules.limitMillis());
        return new Game(puzzle, rules, attempt, history, hints, log, capped, timeUp ? Status.TIME_UP : status);
    }

    /** Returns this new game as one that replaces the other, which makes it a repeat if that was the same puzzle. */
    public Game replacing(Game other) {
        boolean again = other.hasProgress() && other.puzzle.givens().equals(puzzle.givens());
        return again ? new Game(puzzle, rules, other.afresh().attempt, history, hints, log, millis, status) : this;
    }

    Game afresh() {
        return fresh(puzzle, rules, isClean() ? Attempt.REPEAT : Attempt.REPEAT_AFTER_MISTAKE_OR_HINT);
    }

    Game with(Status next) {
        return new Game(puzzle, rules, attempt, history, hints, log, millis, next);
    }

    Game with(Hints spent, List<Move> moves) {
        return new Game(puzzle, rules, attempt, history, spent, moves, millis, status);
    }

    /** Moves to another point in history, logging each digit that changes and noticing a win. */
    Game with(History next, Cause cause) {
        List<Move> moves = logTo(next.board().digits(), cause);
        return new Game(
                puzzle, rules, attempt, next, hints, moves, millis, isSolved(next.board()) ? Status.WON : status);
    }

    private List<Move> logTo(Grid digits, Cause cause) {
        List<Move> moves = new ArrayList<>(log);
        for (Cell cell : Cell.all()) {
            if (digits.get(cell) != board().digits().get(cell)) {
                moves.add(new Move(millis, cause, cell, digits.get(cell)));
            }
        }
        return moves;
    }

    private static boolean isSolved(Board board) {
        return board.digits().filledCount() == Cell.COUNT && board.position().verdict() == Verdict.SOLVED;
    }

    private static Game fresh(Puzzle puzzle, Rules rules, Attempt attempt) {
        History history = History.of(Board.start(puzzle.givens()));
        return new Game(puzzle, rules, attempt, history, Hints.NONE, List.of(), 0, Status.READY);
    }
}
