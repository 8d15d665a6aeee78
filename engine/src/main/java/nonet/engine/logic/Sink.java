package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;

/**
 * Where a finder puts the steps of one technique. A finder {@linkplain #strike strikes} what a pattern rules out, and
 * if that {@linkplain #hasStruck hit anything}, {@linkplain #add adds} the pattern. The sink keeps either every step, or
 * only the one with the shortest proof; {@link #wants} lets a finder skip work that would be thrown away.
 */
final class Sink {
    private final Technique technique;
    private final Candidates position;
    private final boolean keepsAll;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> lengths = new ArrayList<>();
    private final List<Candidate> struck = new ArrayList<>();
    private int shortest = Integer.MAX_VALUE;

    Sink(Technique technique, Candidates position, boolean keepsAll) {
        this.technique = technique;
        this.position = position;
        this.keepsAll = keepsAll;
    }

    /** Returns the steps kept, shortest proof first, no two with the same effect. */
    List<Step> steps() {
        return steps;
    }

    /** Tells whether a proof of this length would be kept. Patterns of a fixed shape have length 0. */
    boolean wants(int length) {
        return keepsAll || length < shortest;
    }

    boolean wantsMore() {
        return wants(0);
    }

    /** Marks for removal those of the digits that the cell still has. */
    void strike(int cell, int digitMask) {
        for (int rest = position.mask(cell) & digitMask; rest != 0; rest = Masks.withoutFirst(rest)) {
            Candidate candidate = new Candidate(Cell.of(cell), Masks.firstDigit(rest));
            int at = 0;
            while (at < struck.size() && order(struck.get(at)) < order(candidate)) {
                at++;
            }
            if (at == struck.size() || order(struck.get(at)) != order(candidate)) {
                struck.add(at, candidate);
            }
        }
    }

    void strike(CellSet cells, int digitMask) {
        for (Cell cell : cells) {
            strike(cell.index(), digitMask);
        }
    }

    void strikeSlots(int unit, int slots, int digitMask) {
        for (int rest = slots; rest != 0; rest = Masks.withoutFirst(rest)) {
            strike(Layout.cell(unit, Masks.firstSlot(rest)), digitMask);
        }
    }

    boolean hasStruck() {
        return !struck.isEmpty();
    }

    /** Makes a step of all that has been struck since the last one. */
    void add(Pattern pattern) {
        add(pattern, 0);
    }

    void add(Pattern pattern, int length) {
        keep(List.of(), List.copyOf(struck), pattern, length);
        struck.clear();
    }

    void addPlacement(Candidate placement, Pattern pattern, int length) {
        keep(List.of(placement), List.of(), pattern, length);
    }

    private void keep(List<Candidate> placements, List<Candidate> eliminations, Pattern pattern, int length) {
        if (!wants(length)) {
            return;
        }
        shortest = Math.min(shortest, length);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step kept = steps.get(i);
            if (!keepsAll
                    || (kept.eliminations().equals(eliminations)
                            && kept.placements().equals(placements))) {
                if (lengths.get(i) <= length) {
                    return;
                }
                steps.remove(i);
                lengths.remove(i);
            }
        }
        int at = steps.size();
        while (at > 0 && lengths.get(at - 1) > length) {
            at--;
        }
        steps.add(
                at, new Step(technique, placements, eliminations, pattern, Ratings.ofStep(technique, pattern, length)));
        lengths.add(at, length);
    }

    private static int order(Candidate candidate) {
        return candidate.cell().index() * 9 + candidate.digit();
    }
}
