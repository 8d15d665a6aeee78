package nonet.engine.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.game.Patch.Square;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Position;
import org.jspecify.annotations.Nullable;

/** All that undo restores: entries, notes and the mistake counter. */
public final class Board {
    private final Position position;
    private final Notes[] notes;
    private final int mistakes;

    private Board(Position position, Notes[] notes, int mistakes) {
        this.position = position;
        this.notes = notes;
        this.mistakes = mistakes;
    }

    /** Returns a board with only these givens, which must not clash. */
    public static Board start(Grid givens) {
        Notes[] notes = new Notes[Cell.COUNT];
        Arrays.fill(notes, Notes.NONE);
        return new Board(Position.start(givens), notes, 0);
    }

    public Position position() {
        return position;
    }

    /** Returns the givens and the entries together. */
    public Grid digits() {
        return position.digits();
    }

    public Notes notes(Cell cell) {
        return notes[cell.index()];
    }

    public int mistakes() {
        return mistakes;
    }

    /** Returns the empty cells whose row, column and box do not hold the digit. */
    public CellSet roomFor(int digit) {
        CellSet room = digits().cellsWith(0);
        for (Cell holder : digits().cellsWith(digit)) {
            room = room.minus(holder.peers());
        }
        return room;
    }

    /** Returns this board with the patch's contents. Givens stay as they are, and a digit leaves no room for notes. */
    public Board patched(Patch patch) {
        Position patchedPosition = position;
        Notes[] patchedNotes = notes.clone();
        for (Square square : patch.squares()) {
            Cell cell = square.cell();
            if (square.entry() != patchedPosition.entry(cell)) {
                patchedPosition = patchedPosition.with(cell, square.entry());
            }
            patchedNotes[cell.index()] = patchedPosition.digits().isBlank(cell) ? square.notes() : Notes.NONE;
        }
        return new Board(patchedPosition, patchedNotes, patch.mistakes());
    }

    /** Returns the patch that makes this board from its bare givens. */
    public Patch contents() {
        List<Square> squares = new ArrayList<>();
        for (Cell cell : Cell.all()) {
            if (position.entry(cell) != 0 || notes(cell).order() != 0) {
                squares.add(new Square(cell, position.entry(cell), notes(cell)));
            }
        }
        return new Patch(squares, mistakes);
    }

    /** Returns the patch that turns this board into the other. */
    Patch patchTo(Board other) {
        List<Square> squares = new ArrayList<>();
        for (Cell cell : Cell.all()) {
            int entry = other.position.entry(cell);
            if (entry != position.entry(cell)
                    || other.notes(cell).order() != notes(cell).order()) {
                squares.add(new Square(cell, entry, other.notes(cell)));
            }
        }
        return new Patch(squares, other.mistakes);
    }

    Board withEntry(Cell cell, int digit) {
        return patched(new Patch(List.of(new Square(cell, digit, Notes.NONE)), mistakes));
    }

    Board withNotes(Cell cell, Notes marks) {
        return patched(new Patch(List.of(new Square(cell, position.entry(cell), marks)), mistakes));
    }

    Board withMistakes(int count) {
        return new Board(position, notes, count);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && mistakes == board.mistakes
                && position.equals(board.position)
                && Arrays.equals(notes, board.notes);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }
}
