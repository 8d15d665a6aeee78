package nonet.engine.coach.review;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.coach.Coach;
import nonet.engine.coach.Deduction;
import nonet.engine.coach.Hint;
import nonet.engine.grid.Cell;
import nonet.engine.logic.Candidate;
import nonet.engine.logic.Candidates;
import nonet.engine.logic.Ladder;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.logic.Tier;
import org.jspecify.annotations.Nullable;

/** Puts questions to the ladder out of one allowance, which is counted in effort so that all devices agree. */
final class Analyst {
    private static final int ALLOWANCE = 12_000;

    /** The effort of listing the steps of a master technique, where a lower one takes 1. */
    private static final int CHAIN_EFFORT = 30;

    private int effort;

    /** Tells whether the allowance is used up, after which no more questions should be put. */
    boolean isSpent() {
        return effort >= ALLOWANCE;
    }

    /** Returns the hardest deduction on the easiest way to a digit, or null if the coach knows no way. */
    @Nullable
    Deduction wayOn(Candidates position) {
        Hint.Path path = position.isSolved() ? null : Coach.easiestPath(position);
        Deduction hardest = path == null ? null : Review.hardest(path.deductions());
        effort += switch (hardest == null
                ? Tier.EXTREME
                : hardest.step().technique().tier()) {
            case EASY -> 1;
            case MEDIUM, HARD -> 10;
            case EXPERT -> 30;
            case MASTER -> 200;
            case EXTREME -> 4000;
        };
        return hardest;
    }

    /**
     * Returns the position with the eliminations that a player could make before any single turned up. Nobody knows
     * which of them the player made, so this makes all in sight, on each step of the ladder's own way to a single.
     * Returns null if there is no such way up to the ceiling.
     */
    @Nullable
    Candidates unstuck(Candidates stuck, Technique ceiling) {
        Ladder ladder = Ladder.upTo(ceiling);
        Candidates way = stuck.copy();
        Candidates all = stuck.copy();
        Step next = ladder.next(way);
        while (next != null && next.placements().isEmpty() && !isSpent()) {
            Candidates swept = way.copy();
            sweep(swept, next.technique().tier() == Tier.MASTER, ceiling);
            narrow(all, swept);
            way.apply(next);
            next = ladder.next(way);
        }
        if (next == null) {
            return null;
        }
        strike(next, way);
        narrow(all, way);
        return all;
    }

    /** Takes from a position the notes that another with the same digits lacks. */
    static void narrow(Candidates position, Candidates other) {
        for (Cell cell : Cell.all()) {
            for (int digit : position.at(cell).minus(other.at(cell)).digits()) {
                position.remove(new Candidate(cell, digit));
            }
        }
    }

    /**
     * Tells whether the entry is out of reach even of a player who makes every elimination in sight up to the ceiling,
     * and keeps a round of other singles in mind. Going on for longer would just solve the puzzle, and so would
     * chains, which run through singles as if they were placed.
     */
    boolean isBeyond(Candidate entry, Candidates start, Technique ceiling) {
        Candidates position = start.copy();
        if (!isNearlySingle(entry, position)) {
            sweep(position, false, ceiling);
        }
        return !isNearlySingle(entry, position);
    }

    /** Makes the eliminations of each technique in turn, either master ones or lower. */
    private void sweep(Candidates position, boolean master, Technique ceiling) {

        for (Technique technique : Technique.values()) {
            Tier tier = technique.tier();
            if (tier != Tier.EASY && (tier == Tier.MASTER) == master && !technique.isHarderThan(ceiling)) {
                effort += master ? CHAIN_EFFORT : 1;
                for (Step step : Ladder.findAll(technique, position)) {
                    strike(step, position);
                }
            }
        }
    }

    /** Applies a step to the notes alone, so one that places a digit leaves it as its cell's only note. */
    private static void strike(Step step, Candidates position) {
        for (Candidate struck : step.eliminations()) {
            position.remove(struck);
        }
        for (Candidate placed : step.placements()) {
            for (int digit : position.at(placed.cell()).without(placed.digit()).digits()) {
                position.remove(new Candidate(placed.cell(), digit));
            }
        }
    }

    private static boolean isNearlySingle(Candidate entry, Candidates position) {
        Candidates ahead = position.copy();
        placeSingles(ahead);
        placeSingles(ahead);
        return ahead.digit(entry.cell()) != 0;
    }

    private static void placeSingles(Candidates position) {
        List<Step> singles = new ArrayList<>(Ladder.findAll(Technique.HIDDEN_SINGLE, position));
        singles.addAll(Ladder.findAll(Technique.NAKED_SINGLE, position));
        for (Step step : singles) {
            if (position.has(step.placements().get(0))) {
                position.apply(step);
            }
        }
    }
}
