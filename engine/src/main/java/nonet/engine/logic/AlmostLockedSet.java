package nonet.engine.logic;

import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Unit;

/** N cells of one unit with N + 1 digits between them. If any one digit is ruled out, all the others are used. */
public record AlmostLockedSet(Unit unit, CellSet cells, DigitSet digits) {}
