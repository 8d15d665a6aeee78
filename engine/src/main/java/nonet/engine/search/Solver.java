package nonet.engine.search;

import java.util.Arrays;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;

/**
 * Finds and counts solutions by search. A solver keeps its working arrays between calls, so reuse one for many grids,
 * and give each thread its own.
 */
public final class Solver {
    private static final int OPEN = 27;
    private static final int SIZE = 30;

    /** The places of each digit in each {@link Band}, at {@code 9 * band + digit - 1}; then each band's open cells. */
    private final int[] board = new int[SIZE];

    private final int[] saved = new int[SIZE * Cell.COUNT];
    private final int[] firstTwo = new int[2 * SIZE];
    private int found;
    private int limit;

    /** Returns how many solutions the grid has, counting no further than the limit. Givens that clash have none. */
    public int count(Grid grid, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
        }
        this.limit = limit;
        found = 0;
        Arrays.fill(board, Band.ALL);
        int[] digits = grid.toArray();
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            if (digits[cell] != 0) {
                board[cell / 27 * 9 + digits[cell] - 1] &= ~rowMates(1 << (cell % 27));
            }
        }
        search(Band.ALL, 0);
        return found;
    }

    /** Tells whether the grid has no solution, one or several, and gives up to two. */
    public Solutions solve(Grid grid) {
        return switch (count(grid, 2)) {
            case 0 -> new Solutions.None();
            case 1 -> new Solutions.Unique(solution(0));
            default -> new Solutions.Multiple(solution(0), solution(1));
        };
    }

    private void search(int changed, int depth) {
        int stale = changed;
        while (stale != 0) {
            if (!narrow(stale)) {
                return;
            }
            stale = placeNakedSingles();
            if (stale < 0) {
                return;
            }
        }
        if ((board[OPEN] | board[OPEN + 1] | board[OPEN + 2]) != 0) {
            guess(depth);
        } else if (found++ < 2) {
            System.arraycopy(board, 0, firstTwo, (found - 1) * SIZE, SIZE);
        }
    }

    private void guess(int depth) {
        int band = -1;
        int cell = 0;
        for (int at = 0; at < 3; at++) {
            int once = 0;
            int twice = 0;
            int thrice = 0;
            for (int slot = 9 * at; slot < 9 * at + 9; slot++) {
                thrice |= twice & board[slot];
                twice |= once & board[slot];
                once |= board[slot];
            }
            if ((twice & ~thrice) != 0) {
                band = at;
                cell = twice & ~thrice;
                break;
            }
            if (band < 0 && twice != 0) {
                band = at;
                cell = twice;
            }
        }
        cell &= -cell;
        System.arraycopy(board, 0, saved, depth * SIZE, SIZE);
        for (int slot = 9 * band; slot < 9 * band + 9 && found < limit; slot++) {
            if ((saved[depth * SIZE + slot] & cell) != 0) {
                System.arraycopy(saved, depth * SIZE, board, 0, SIZE);
                board[slot] &= ~rowMates(cell);
                search(1 << slot, depth + 1);
            }
        }
    }

    private boolean narrow(int changed) {
        int stale = changed;
        while (stale != 0) {
            int slot = Integer.numberOfTrailingZeros(stale);
            int places = board[slot];
            places &= Band.USABLE[
                    Band.TRIADS[places & Band.ROW]
                            | Band.TRIADS[places >> 9 & Band.ROW] << 3
                            | Band.TRIADS[places >> 18] << 6];
            if (places == 0) {
                return false;
            }
            int lone = Band.LONE_COLUMNS[(places | places >> 9 | places >> 18) & Band.ROW];
            stale |= remove((slot + 9) % 27, lone) | remove((slot + 18) % 27, lone);
            int band = slot / 9;
            int placed = (alone(places & Band.ROW) | alone(places & (Band.ROW << 9)) | alone(places & (Band.ROW << 18)))
                    & board[OPEN + band];
            if (placed != 0) {
                board[OPEN + band] &= ~placed;
                for (int other = 9 * band; other < 9 * band + 9; other++) {
                    stale |= remove(other, placed);
                }
            }
            board[slot] = places;
            stale &= ~(1 << slot);
        }
        return true;
    }

    private int placeNakedSingles() {
        int stale = 0;
        for (int band = 0; band < 3; band++) {
            int once = 0;
            int twice = 0;
            for (int slot = 9 * band; slot < 9 * band + 9; slot++) {
                twice |= once & board[slot];
                once |= board[slot];
            }
            if (once != Band.ALL) {
                return -1;
            }
            int singles = board[OPEN + band] & ~twice;
            for (int slot = 9 * band; slot < 9 * band + 9; slot++) {
                int mine = board[slot] & singles;
                if (mine != 0) {
                    board[slot] &= ~rowMates(mine & -mine);
                    stale |= 1 << slot;
                }
            }
        }
        return stale;
    }

    private int remove(int slot, int cells) {
        int hit = board[slot] & cells;
        board[slot] ^= hit;
        return -hit >>> 31 << slot;
    }

    private static int alone(int cells) {
        return (cells & (cells - 1)) == 0 ? cells : 0;
    }

    private static int rowMates(int cell) {
        return cell ^ (cell < 1 << 9 ? Band.ROW : cell < 1 << 18 ? Band.ROW << 9 : Band.ROW << 18);
    }

    private Grid solution(int which) {
        int[] digits = new int[Cell.COUNT];
        for (int slot = 0; slot < 27; slot++) {
            for (int rest = firstTwo[which * SIZE + slot]; rest != 0; rest &= rest - 1) {
                digits[slot / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = slot % 9 + 1;
            }
        }
        return Grid.of(digits);
    }
}
