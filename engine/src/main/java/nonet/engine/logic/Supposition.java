package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.logic.Implication.Cause;

/**
 * Supposes that a candidate is true and works out what follows, breadth first, remembering the reason for each fact. A
 * fact is a candidate's index if that is true, or the index plus {@link #FALSE}. An instance is used again and again.
 */
final class Supposition {
    private static final int FALSE = Choices.CANDIDATES;
    private static final int SUPPOSED = -1;

    /** What a supposition may draw on. */
    enum Reach {
        /** Only choices that had two options to begin with, so that each fact follows from one other. */
        STATIC,
        /** Any choice that earlier facts cut down to one option, but only for the supposed digit. */
        ONE_DIGIT,
        /** Any choice that earlier facts cut down to one option. */
        DYNAMIC
    }

    private final Candidates position;
    private final boolean isStatic;
    private final int kinds;

    /** The facts in the order found. */
    private final int[] facts = new int[FALSE * 2];

    private final boolean[] known = new boolean[FALSE * 2];
    /** By fact, the choice that gave it. */
    private final int[] reason = new int[FALSE * 2];
    /** By false candidate, the true one that ruled it out. */
    private final int[] ruledOutBy = new int[FALSE];
    /** By choice, its options that have turned out false. */
    private final int[] lost = new int[Choices.COUNT];

    private final int[] emptied = new int[Choices.COUNT];
    private final int[] neededIn = new int[FALSE * 2];
    private int factCount;
    private int emptiedCount;
    /** Counts the proofs traced; {@code neededIn} holds the last one that used each fact. */
    private int proof;

    Supposition(Candidates position, Reach reach) {
        this.position = position;
        this.isStatic = reach == Reach.STATIC;
        this.kinds = reach == Reach.ONE_DIGIT ? 3 : 4;
    }

    /** Starts afresh. A static supposition runs until nothing more follows; others stop at the first dead end. */
    void suppose(int candidate) {
        forget();
        learn(candidate, SUPPOSED);
        for (int next = 0; next < factCount && (isStatic || emptiedCount == 0); next++) {
            if (facts[next] < FALSE) {
                ruleOutRivals(facts[next]);
            } else {
                takeLastOptions(facts[next] - FALSE);
            }
        }
    }

    /** Returns how many choices were left with no option. */
    int deadEnds() {
        return emptiedCount;
    }

    int deadEnd(int index) {
        return emptied[index];
    }

    /** Traces why all these options of the choice are false, and returns how many facts that takes. */
    int trace(int choice, int options) {
        proof++;
        return needAllFalse(choice, options);
    }

    /** Returns the facts of the last trace, in order. */
    List<Implication> traced() {
        List<Implication> implications = new ArrayList<>();
        for (int i = 0; i < factCount; i++) {
            if (neededIn[facts[i]] == proof) {
                implications.add(describe(facts[i]));
            }
        }
        return implications;
    }

    private void forget() {
        for (int i = 0; i < factCount; i++) {
            known[facts[i]] = false;
            for (int kind = 0; kind < kinds && facts[i] >= FALSE; kind++) {
                lost[Choices.holding(facts[i] - FALSE, kind)] = 0;
            }
        }
        factCount = 0;
        emptiedCount = 0;
    }

    private void learn(int fact, int choice) {
        facts[factCount++] = fact;
        known[fact] = true;
        reason[fact] = choice;
    }

    private void ruleOutRivals(int candidate) {
        for (int kind = 0; kind < kinds; kind++) {
            int choice = Choices.holding(candidate, kind);
            int rivals = position.options(choice) & ~Choices.bit(candidate, kind) & ~lost[choice];
            for (; rivals != 0; rivals = Masks.withoutFirst(rivals)) {
                int rival = Choices.first(choice, rivals);
                learn(FALSE + rival, choice);
                ruledOutBy[rival] = candidate;
                lose(rival);
            }
        }
    }

    private void lose(int candidate) {
        for (int kind = 0; kind < kinds; kind++) {
            int choice = Choices.holding(candidate, kind);
            lost[choice] |= Choices.bit(candidate, kind);
            if (lost[choice] == position.options(choice)) {
                emptied[emptiedCount++] = choice;
            }
        }
    }

    private void takeLastOptions(int falseCandidate) {
        for (int kind = 0; kind < kinds; kind++) {
            int choice = Choices.holding(falseCandidate, kind);
            int left = position.options(choice) & ~(isStatic ? Choices.bit(falseCandidate, kind) : lost[choice]);
            if (Masks.size(left) == 1 && !known[Choices.first(choice, left)]) {
                learn(Choices.first(choice, left), choice);
            }
        }
    }

    private int needAllFalse(int choice, int options) {
        int count = 0;
        for (int rest = options; rest != 0; rest = Masks.withoutFirst(rest)) {
            count += need(FALSE + Choices.first(choice, rest));
        }
        return count;
    }

    /** Marks the fact and all that it rests on, and returns how many of those are new to the proof. */
    private int need(int fact) {
        if (neededIn[fact] == proof) {
            return 0;
        }
        neededIn[fact] = proof;
        if (fact >= FALSE) {
            return 1 + need(ruledOutBy[fact - FALSE]);
        }
        return reason[fact] == SUPPOSED ? 1 : 1 + needAllFalse(reason[fact], rivalsOf(fact));
    }

    /** Returns the other options of the choice that made this candidate true. */
    private int rivalsOf(int candidate) {
        int choice = reason[candidate];
        return position.options(choice) & ~Choices.bit(candidate, Choices.kind(choice));
    }

    private Implication describe(int fact) {
        Candidate candidate = Choices.candidate(fact % FALSE);
        int choice = reason[fact];
        if (choice == SUPPOSED) {
            return new Implication(candidate, Cause.SUPPOSED, null, List.of());
        }
        boolean inCell = choice >= Choices.FIRST_CELL;
        if (fact >= FALSE) {
            List<Candidate> premises = List.of(Choices.candidate(ruledOutBy[fact - FALSE]));
            return new Implication(
                    candidate, inCell ? Cause.CELL_TAKEN : Cause.SEEN_IN_UNIT, Choices.unit(choice), premises);
        }
        List<Candidate> premises = Choices.candidates(choice, rivalsOf(fact));
        return new Implication(
                candidate, inCell ? Cause.LAST_IN_CELL : Cause.LAST_IN_UNIT, Choices.unit(choice), premises);
    }
}
