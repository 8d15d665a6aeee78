package nonet.engine.coach;

import nonet.engine.logic.Candidates;
import nonet.engine.logic.Step;

/** A step with the position that it is taken in. Nobody may change that position. */
public record Deduction(Candidates position, Step step) {
    /** Returns the position that the step leaves. */
    public Candidates after() {
        Candidates after = position.copy();
        after.apply(step);
        return after;
    }
}
