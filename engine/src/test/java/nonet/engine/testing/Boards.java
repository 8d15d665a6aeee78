package nonet.engine.testing;

import nonet.engine.grid.Grid;

/** Boards that tests in several modules share. */
public final class Boards {
    /** The teaching board: 72 givens and a blank last row. */
    public static final Grid TEACHING = Grid.parse("""
            123456789
            456789123
            789123456
            234567891
            567891234
            891234567
            345678912
            678912345
            .........
            """);

    public static final Grid TEACHING_SOLVED = Grid.parse(TEACHING.toString().substring(0, 72) + "912345678");

    private Boards() {}
}
