package nonet.engine.logic;

import java.util.List;

/**
 * One deduction: what follows, and the pattern that proves it. It holds no prose.
 *
 * @param placements the digits that must go in; a step has these or eliminations, never both
 * @param eliminations the candidates that cannot be true, in row order
 * @param rating how hard the step is, in tenths on the Sudoku Explainer scale
 */
public record Step(
        Technique technique, List<Candidate> placements, List<Candidate> eliminations, Pattern pattern, int rating) {}
