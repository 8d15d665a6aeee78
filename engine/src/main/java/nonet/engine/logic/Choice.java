package nonet.engine.logic;

import java.util.List;
import nonet.engine.grid.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Candidates of which exactly one is true: all those of a cell, or all the places of a digit in a unit.
 *
 * @param unit the unit, or null if the options are the digits of one cell
 */
public record Choice(List<Candidate> options, @Nullable Unit unit) {}
