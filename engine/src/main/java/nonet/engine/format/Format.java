package nonet.engine.format;

import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;

/** The formats that Nonet writes. {@link PuzzleReader} reads each back equal, entries and notes included. */
public enum Format {
    /** 81 cells in a line: {@code .} is a blank, {@code +5} an entry and {@code (257)} notes. */
    LINE("line"),
    /** The cells of a line in nine rows, with box borders. */
    GRID("grid"),
    /** SudoCue's nine rows: {@code 0} is a blank, {@code u5} an entry, {@code 257} notes and {@code 55} a lone note. */
    SDX("sdx");

    private final String id;

    Format(String id) {
        this.id = id;
    }

    /**
     * Returns the format with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Format ofId(String id) {
        for (Format format : values()) {
            if (format.id.equals(id)) {
                return format;
            }
        }
        throw new IllegalArgumentException("there is no format “" + id + "”");
    }

    /** Returns the lower-case name used on the command line. */
    public String id() {
        return id;
    }

    /** Returns the diagram as text that ends in a line break. */
    public String write(Diagram diagram) {
        String[] cells = new String[Cell.COUNT];
        for (Cell cell : Cell.all()) {
            cells[cell.index()] = spell(diagram, cell);
        }
        if (this == GRID) {
            return draw(cells);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Cell.COUNT; i++) {
            text.append(cells[i]).append(i == Cell.COUNT - 1 ? "\n" : this == LINE ? "" : i % 9 == 8 ? "\n" : " ");
        }
        return text.toString();
    }

    private String spell(Diagram diagram, Cell cell) {
        DigitSet notes = diagram.notes().get(cell.index());
        if (!diagram.givens().isBlank(cell)) {
            return "" + diagram.givens().get(cell);
        }
        if (!diagram.entries().isBlank(cell)) {
            return (this == SDX ? "u" : "+") + diagram.entries().get(cell);
        }
        if (this != SDX) {
            return notes.isEmpty() ? "." : "(" + notes + ")";
        }
        // A digit alone would be a given. Doubled, it is still the same set of notes to other programs.
        return notes.isEmpty() ? "0" : notes.toString().repeat(notes.size() == 1 ? 2 : 1);
    }

    private static String draw(String[] cells) {
        int[] widths = new int[9];
        for (int i = 0; i < Cell.COUNT; i++) {
            widths[i % 9] = Math.max(widths[i % 9], cells[i].length());
        }
        StringBuilder border = new StringBuilder("+");
        for (int column = 0; column < 9; column++) {
            border.append("-".repeat(widths[column] + 1)).append(column % 3 == 2 ? "-+" : "");
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Cell.COUNT; i++) {
            text.append(i % 27 == 0 ? border + "\n" : "").append(i % 9 == 0 ? "| " : " ");
            text.append(cells[i]).append(" ".repeat(widths[i % 9] - cells[i].length()));
            text.append(i % 9 == 8 ? " |\n" : i % 3 == 2 ? " |" : "");
        }
        return text.append(border).append('\n').toString();
    }
}
