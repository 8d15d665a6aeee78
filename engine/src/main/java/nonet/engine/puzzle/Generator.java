package nonet.engine.puzzle;

import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Ladder;
import nonet.engine.random.SeededRandom;
import nonet.engine.search.Cutter;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles that have one solution, have givens symmetric under a half turn, and need just their level.
 *
 * <p>Digging at random nearly always leaves a puzzle that falls to singles. So each attempt digs until no more can go,
 * which makes the puzzle as hard as it gets, and then puts givens back: first to ease it down to the level, then to
 * pad it to the right count. Givens come and go in pairs, named by the index of the first cell; the center is its own
 * partner.
 *
 * <p>Any change to the order of random draws, or to what an attempt accepts, changes the puzzle of every seed and date.
 */
public final class Generator {
    private static final int PAIRS = Cell.COUNT / 2 + 1;

    /** Even for hard about one attempt in 120 succeeds, so no seed comes near this. */
    private static final int ATTEMPTS = 100_000;

    private final Recipe recipe;
    private final SeededRandom random;
    private final Ladder ladder;
    private final Cutter cutter = new Cutter();

    Generator(Recipe recipe, int seed) {
        this.recipe = recipe;
        this.random = new SeededRandom(seed, recipe.stream());
        this.ladder = Rater.ladderFor(recipe.level());
    }

    /**
     * Returns the puzzle of this level that the seed stands for, on every platform and in every release.
     *
     * @throws IllegalArgumentException for {@link Level#EXTREME}
     */
    public static Puzzle generate(Level level, int seed) {
        return new Generator(Recipe.of(level), seed).puzzle();
    }

    Puzzle puzzle() {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Grid solution = RandomSolution.draw(random);
            cutter.cutFrom(solution);
            CellSet eased = ease(dig());
            CellSet givens = eased == null ? null : pad(eased);
            if (givens != null) {
                return new Puzzle(cutter.cut(givens), solution, recipe.level());
            }
        }
        throw new IllegalStateException("no " + recipe.level().id() + " puzzle came of " + ATTEMPTS + " attempts");
    }

    /** Takes out every pair that can go without allowing a second solution. */
    private CellSet dig() {
        CellSet givens = CellSet.ALL;
        for (int pair : random.permutation(PAIRS)) {
            CellSet fewer = givens.minus(cells(pair));
            if (cutter.determines(fewer, Cell.of(pair))
                    && cutter.determines(fewer.with(Cell.of(pair)), partner(pair))) {
                givens = fewer;
            }
        }
        return givens;
    }

    /** Returns the givens if they are at the level, or with one more pair if that brings them down to it. */
    private @Nullable CellSet ease(CellSet givens) {
        int excess = compareToLevel(givens);
        if (excess == 0) {
            return givens;
        }
        // Only hard puzzles are rare enough for this to be quicker than digging afresh.
        Grid stuck = excess > 0 && recipe.level() == Level.HARD ? cutter.remainder(givens) : null;
        if (stuck != null) {
            for (int pair : random.permutation(PAIRS)) {
                boolean helps = stuck.isBlank(Cell.of(pair)) || stuck.isBlank(partner(pair));
                if (helps && canPutBack(pair, givens)) {
                    return givens.or(cells(pair));
                }
            }
        }
        return null;
    }

    /** Puts pairs back until there are as many givens as drawn. Returns null if the count misses the level's range. */
    private @Nullable CellSet pad(CellSet start) {
        int wanted = recipe.fewest() + random.nextInt(recipe.padding() + 1);
        CellSet givens = start;
        for (int pair : random.permutation(PAIRS)) {
            if (givens.size() < wanted && canPutBack(pair, givens)) {
                givens = givens.or(cells(pair));
            }
        }
        return givens.size() >= recipe.fewest() && givens.size() <= recipe.most() ? givens : null;
    }

    /** Tells whether the pair is missing, and with it the givens would be at the level and not too many. */
    private boolean canPutBack(int pair, CellSet givens) {
        CellSet more = givens.or(cells(pair));
        return !givens.contains(Cell.of(pair)) && more.size() <= recipe.most() && compareToLevel(more) == 0;
    }

    /** Returns less than 0 for a puzzle that is too easy, 0 for one at the level, and more for one that is too hard. */
    private int compareToLevel(CellSet givens) {
        // Above medium, the search can take the ladder's first rungs for it in a tenth of the time.
        Grid grid = recipe.level().compareTo(Level.MEDIUM) > 0 ? cutter.remainder(givens) : cutter.cut(givens);
        return grid == null ? -1 : Rater.level(grid, ladder).compareTo(recipe.level());
    }

    private static CellSet cells(int pair) {
        return CellSet.of(Cell.of(pair)).with(partner(pair));
    }

    private static Cell partner(int pair) {
        return Cell.of(Cell.COUNT - 1 - pair);
    }
}
