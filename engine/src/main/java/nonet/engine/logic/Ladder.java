package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Tries the techniques from easiest to hardest. Steps are sound in any position that has a solution, except that those
 * which {@linkplain Technique#assumesUniqueness assume uniqueness} need it to be the only one.
 */
public final class Ladder {
    /** Every technique. It finishes any puzzle that has one solution. */
    public static final Ladder FULL = upTo(Technique.TRIAL);

    private static final int SINGLES = 2;

    private final Technique ceiling;
    private final List<Technique> rungs = new ArrayList<>();

    private Ladder(Technique ceiling, boolean assumesUniqueness) {
        this.ceiling = ceiling;
        for (Technique technique : Technique.values()) {
            if (!technique.isHarderThan(ceiling) && (assumesUniqueness || !technique.assumesUniqueness())) {
                rungs.add(technique);
            }
        }
    }

    /** Returns the ladder that ends with this technique. */
    public static Ladder upTo(Technique ceiling) {
        return new Ladder(ceiling, true);
    }

    /** Returns this ladder without the techniques that assume a single solution. */
    public Ladder withoutUniqueness() {
        return new Ladder(ceiling, false);
    }

    /** Returns every step of one technique, even where easier ones exist: shortest proof first, one per effect. */
    public static List<Step> findAll(Technique technique, Candidates position) {
        return new Finders(position).find(technique, true);
    }

    /** Returns the easiest step, or null if the position is solved or beyond this ladder. It changes nothing. */
    public @Nullable Step next(Candidates position) {
        List<Step> steps = easiest(position, false);
        return steps.isEmpty() ? null : steps.get(0);
    }

    /** Takes the easiest step again and again. */
    public Walkthrough solve(Grid grid) {
        Candidates position = Candidates.of(grid);
        List<Step> steps = new ArrayList<>();
        Technique hardest = Technique.HIDDEN_SINGLE;
        for (Step step = next(position); step != null; step = next(position)) {
            steps.add(step);
            position.apply(step);
            hardest = harder(hardest, step.technique());
        }
        return new Walkthrough(steps, position.isSolved(), hardest, Ratings.ofPuzzle(grid, steps));
    }

    /**
     * Returns the hardest technique that {@link #solve} would use, or null if it would not finish. This is much
     * quicker, as it takes easy steps in bulk.
     */
    public @Nullable Technique hardest(Grid grid) {
        Candidates position = Candidates.of(grid);
        Technique hardest = Technique.HIDDEN_SINGLE;
        while (!position.isSolved()) {
            if (Singles.placeHidden(position)) {
                continue;
            }
            if (ceiling != Technique.HIDDEN_SINGLE && Singles.placeNaked(position)) {
                hardest = harder(hardest, Technique.NAKED_SINGLE);
                continue;
            }
            List<Step> steps = easiest(position, true);
            if (steps.isEmpty()) {
                return null;
            }
            for (Step step : steps) {
                position.apply(step);
                hardest = harder(hardest, step.technique());
            }
        }
        return hardest;
    }

    /**
     * Returns the best step of the easiest technique that has any. In bulk, singles are taken as done, and up to an
     * X-wing all of the technique's steps come at once: those end in the same position in any order.
     */
    private List<Step> easiest(Candidates position, boolean inBulk) {
        Finders finders = new Finders(position);
        for (int rung = inBulk ? SINGLES : 0; rung < rungs.size() && !position.isSolved(); rung++) {
            Technique technique = rungs.get(rung);
            List<Step> steps = finders.find(technique, inBulk && !technique.isHarderThan(Technique.X_WING));
            if (!steps.isEmpty()) {
                return steps;
            }
        }
        return List.of();
    }

    private static Technique harder(Technique a, Technique b) {
        return a.isHarderThan(b) ? a : b;
    }
}
