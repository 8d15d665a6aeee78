package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.logic.Supposition.Reach;

/** Forcing chains. Each kind rests on the same test: supposing some candidate leaves a choice with no option. */
final class ForcingChains {
    /** With two branches, a forcing chain is just an alternating chain. */
    private static final int FEWEST_BRANCHES = 3;

    private ForcingChains() {}

    static void findContradictions(Candidates position, Reach reach, Sink sink) {
        Supposition supposition = new Supposition(position, reach);
        for (int candidate = 0; candidate < Choices.CANDIDATES; candidate++) {
            if (!position.has(candidate)) {
                continue;
            }
            supposition.suppose(candidate);
            for (int i = 0; i < supposition.deadEnds(); i++) {
                int choice = supposition.deadEnd(i);
                int length = supposition.trace(choice, position.options(choice));
                if (sink.wants(length)) {
                    sink.strikeCandidate(candidate);
                    sink.add(
                            new Pattern.Contradiction(supposition.traced(), Choices.describe(choice, position)),
                            length);
                }
            }
        }
    }

    /**
     * Static implications run both ways: if a candidate makes every option of a choice false, then each option makes
     * that candidate false. So one supposition per candidate tests it against every cell and unit.
     */
    static void findBranching(Candidates position, boolean fromCell, Sink sink) {
        Supposition backward = new Supposition(position, Reach.STATIC);
        Supposition forward = new Supposition(position, Reach.STATIC);
        for (int candidate = 0; candidate < Choices.CANDIDATES; candidate++) {
            if (!position.has(candidate)) {
                continue;
            }
            backward.suppose(candidate);
            int best = -1;
            int shortest = Integer.MAX_VALUE;
            for (int i = 0; i < backward.deadEnds(); i++) {
                int choice = backward.deadEnd(i);
                if ((choice >= Choices.FIRST_CELL) == fromCell && canBranch(position, choice, candidate)) {
                    int length = totalLength(backward, choice, position.options(choice));
                    best = length < shortest ? choice : best;
                    shortest = Math.min(shortest, length);
                }
            }
            if (best >= 0 && sink.wants(shortest)) {
                sink.strikeCandidate(candidate);
                sink.add(branches(position, forward, best, candidate), shortest);
            }
        }
    }

    private static boolean canBranch(Candidates position, int choice, int candidate) {
        return Masks.size(position.options(choice)) >= FEWEST_BRANCHES
                && Choices.holding(candidate, Choices.kind(choice)) != choice;
    }

    private static int totalLength(Supposition backward, int choice, int options) {
        int length = 0;
        for (int rest = options; rest != 0; rest = Masks.withoutFirst(rest)) {
            length += backward.trace(choice, rest & -rest);
        }
        return length;
    }

    private static Pattern branches(Candidates position, Supposition forward, int choice, int candidate) {
        Choice described = Choices.describe(choice, position);
        List<List<Implication>> branches = new ArrayList<>();
        for (Candidate option : described.options()) {
            forward.suppose(option.index());
            forward.trace(Choices.holding(candidate, 0), Choices.bit(candidate, 0));
            branches.add(forward.traced());
        }
        return new Pattern.Forcing(described, branches);
    }
}
