package nonet.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.random.SeededRandom;
import nonet.engine.testing.Boards;
import nonet.engine.testing.Oracle;
import nonet.engine.testing.OutsideData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private final Solver solver = new Solver();

    @Test
    void aProperPuzzleHasItsOneSolution() {
        assertThat(solver.solve(Boards.TEACHING)).isEqualTo(new Solutions.Unique(Boards.TEACHING_SOLVED));
    }

    @Test
    void aSolvedGridIsItsOwnSolution() {
        assertThat(solver.solve(Boards.TEACHING_SOLVED)).isEqualTo(new Solutions.Unique(Boards.TEACHING_SOLVED));
    }

    @Test
    void theEmptyGridIsCountedUpToTheLimit() {
        assertThat(solver.count(Grid.EMPTY, 1)).isEqualTo(1);
        assertThat(solver.count(Grid.EMPTY, 1000)).isEqualTo(1000);
    }

    @Test
    void aLimitBelowOneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.count(Grid.EMPTY, 0))
                .withMessage("the limit must be at least 1, not 0");
    }

    @Test
    void anyTwoGivensThatClashLeaveNoSolution() {
        for (Cell cell : Cell.all()) {
            for (Cell peer : cell.peers()) {
                Grid grid = Grid.EMPTY.with(cell, 7).with(peer, 7);
                assertThat(solver.solve(grid)).as("%s and %s", cell, peer).isEqualTo(new Solutions.None());
            }
        }
    }

    @Property(tries = 400, seed = "2")
    void agreesWithTheOracle(
            @ForAll int seed,
            @ForAll @IntRange(min = 30, max = 56) int blanks,
            @ForAll @IntRange(max = 1) int strayDigits) {
        SeededRandom random = new SeededRandom(seed);
        int[] cells = random.permutation(Cell.COUNT);
        Grid grid = Boards.TEACHING_SOLVED;
        for (int i = 0; i < blanks; i++) {
            grid = grid.with(Cell.of(cells[i]), 0);
        }
        for (int i = 0; i < strayDigits; i++) {
            int[] allowed = grid.allowed(Cell.of(cells[i])).digits();
            grid = grid.with(Cell.of(cells[i]), allowed[random.nextInt(allowed.length)]);
        }
        List<String> expected = Oracle.solutions(grid.toString(), 20);

        assertThat(solver.count(grid, 20)).isEqualTo(expected.size());
        Solutions solutions = solver.solve(grid);
        if (solutions instanceof Solutions.Multiple multiple) {
            assertThat(expected).hasSizeGreaterThan(1);
            assertThat(multiple.first()).isNotEqualTo(multiple.second());
            assertSolves(grid, multiple.first());
            assertSolves(grid, multiple.second());
        } else if (solutions instanceof Solutions.Unique unique) {
            assertThat(expected).containsExactly(unique.solution().toString());
        } else {
            assertThat(expected).isEmpty();
        }
    }

    @Test
    void matchesEveryPublishedCount() {
        List<String> lines = OutsideData.lines("solver/counts.txt");
        assertThat(lines).hasSize(43);
        for (String line : lines) {
            List<String> fields = List.of(line.split(":"));
            Grid grid = Grid.parse(fields.get(0));
            assertThat(solver.count(grid, Integer.MAX_VALUE)).as(line).isEqualTo(Integer.parseInt(fields.get(1)));
            if (fields.get(1).equals("1")) {
                assertThat(solver.solve(grid)).isEqualTo(new Solutions.Unique(Grid.parse(fields.get(2))));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"17-clue", "top1465", "hardest"})
    void solvesEveryPuzzleOfABenchmarkSet(String set) {
        for (String line : OutsideData.lines("solver/" + set + ".txt")) {
            Grid grid = Grid.parse(line);
            assertThat(solver.solve(grid))
                    .as(line)
                    .isInstanceOfSatisfying(Solutions.Unique.class, unique -> assertSolves(grid, unique.solution()));
        }
    }

    private static void assertSolves(Grid givens, Grid solution) {
        assertThat(solution.toString()).doesNotContain(".").matches(givens.toString());
        assertThat(Oracle.hasClash(solution.toString())).isFalse();
    }
}
