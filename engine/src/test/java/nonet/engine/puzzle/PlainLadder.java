package nonet.engine.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The techniques up to the X-wing, sharing no code with the engine. All of them are one rule: if N needs that share no
 * candidate can only be met within N other needs, those others lose every other candidate. A need is "this cell takes a
 * digit" or "this unit takes this digit", and a candidate is {@code 9 * cell + digit - 1}.
 */
final class PlainLadder {
    private static final int CELL = 0;
    private static final int ROW = 1;
    private static final int COLUMN = 2;
    private static final int BOX = 3;

    /** For each of the 324 needs, the nine candidates that would meet it. */
    private static final int[][] MEETING = IntStream.range(0, 324)
            .mapToObj(need -> IntStream.range(0, 729)
                    .filter(candidate -> needOf(need / 81, candidate) == need)
                    .toArray())
            .toArray(int[][]::new);

    private final boolean[] gone = new boolean[729];
    private int left = 729;

    private PlainLadder(String givens) {
        for (int candidate = 0; candidate < 729; candidate++) {
            char given = givens.charAt(candidate / 9);
            if (given != '.' && given != '1' + candidate % 9) {
                remove(candidate);
            }
        }
    }

    /** Returns easy, medium, hard or beyond. Each step is sound, so the first three also rule out a second solution. */
    static String level(String givens) {
        PlainLadder ladder = new PlainLadder(givens);
        if (ladder.finishes(ladder::singles)) {
            return "easy";
        }
        if (ladder.finishes(ladder::singles, ladder::intersections, ladder::subsets)) {
            return "medium";
        }
        return ladder.finishes(ladder::singles, ladder::intersections, ladder::subsets, ladder::xWings)
                ? "hard"
                : "beyond";
    }

    /** Returns the need of this kind that the candidate would meet. */
    private static int needOf(int kind, int candidate) {
        int cell = candidate / 9;
        int digit = candidate % 9;
        return switch (kind) {
            case CELL -> cell;
            case ROW -> 81 + 9 * (cell / 9) + digit;
            case COLUMN -> 162 + 9 * (cell % 9) + digit;
            default -> 243 + 9 * (cell / 27 * 3 + cell % 9 / 3) + digit;
        };
    }

    private boolean finishes(Runnable... techniques) {
        for (int next = 0; next < techniques.length && left > 81; ) {
            int before = left;
            techniques[next].run();
            next = left < before ? 0 : next + 1;
        }
        return left == 81;
    }

    private void singles() {
        for (int need = 0; need < 324; need++) {
            if (live(need).length == 1) {
                for (int kind = CELL; kind <= BOX; kind++) {
                    confine(kind, need);
                }
            }
        }
    }

    private void intersections() {
        for (int i = 0; i < 81; i++) {
            confine(BOX, 81 + i);
            confine(BOX, 162 + i);
            confine(ROW, 243 + i);
            confine(COLUMN, 243 + i);
        }
    }

    private void subsets() {
        for (int unit = 0; unit < 27; unit++) {
            int first = 81 + 9 * unit;
            int[] cells = Arrays.stream(MEETING[first])
                    .map(candidate -> needOf(CELL, candidate))
                    .toArray();
            int[] digits = IntStream.range(first, first + 9).toArray();
            confineEach(first / 81, cells, 3);
            confineEach(CELL, digits, 3);
        }
    }

    private void xWings() {
        for (int digit = 0; digit < 9; digit++) {
            confineEach(
                    COLUMN, IntStream.iterate(81 + digit, n -> n + 9).limit(9).toArray(), 2);
            confineEach(ROW, IntStream.iterate(162 + digit, n -> n + 9).limit(9).toArray(), 2);
        }
    }

    private void confineEach(int cover, int[] needs, int largest) {
        int[] open = Arrays.stream(needs).filter(need -> live(need).length > 1).toArray();
        for (int a = 0; a < open.length; a++) {
            for (int b = 0; b < a; b++) {
                confine(cover, open[a], open[b]);
                for (int c = 0; c < b && largest == 3; c++) {
                    confine(cover, open[a], open[b], open[c]);
                }
            }
        }
    }

    private void confine(int cover, int... needs) {
        List<Integer> covers = new ArrayList<>();
        for (int need : needs) {
            for (int candidate : MEETING[need]) {
                if (!gone[candidate] && !covers.contains(needOf(cover, candidate))) {
                    covers.add(needOf(cover, candidate));
                }
            }
        }
        if (covers.size() != needs.length) {
            return;
        }
        for (int covered : covers) {
            for (int candidate : live(covered)) {
                if (Arrays.stream(needs).noneMatch(need -> need == needOf(need / 81, candidate))) {
                    remove(candidate);
                }
            }
        }
    }

    private int[] live(int need) {
        int[] live = new int[9];
        int count = 0;
        for (int candidate : MEETING[need]) {
            if (!gone[candidate]) {
                live[count++] = candidate;
            }
        }
        return Arrays.copyOf(live, count);
    }

    private void remove(int candidate) {
        gone[candidate] = true;
        left--;
    }
}
