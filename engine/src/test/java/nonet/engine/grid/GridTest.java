package nonet.engine.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import nonet.engine.testing.Boards;
import nonet.engine.testing.Oracle;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void aDigitRepeatedInAColumnNamesThatColumnAndTheOtherCell() {
        Grid grid = Boards.TEACHING.with(Cell.at(9, 1), 1);

        assertThat(grid.conflicts()).containsExactly(new Conflict(Unit.column(1), 1, Cell.at(1, 1), Cell.at(9, 1)));
        assertThat(grid.isValid(Unit.column(1))).isFalse();
        assertThat(grid.isValid(Unit.row(9))).isTrue();
        assertThat(grid.isValid(Unit.box(7))).isTrue();
    }

    @Test
    void neighborsInABoxClashInBothOfTheirUnits() {
        Grid grid = Grid.EMPTY.with(Cell.at(4, 4), 7).with(Cell.at(4, 6), 7);

        assertThat(grid.conflicts(Cell.at(4, 6))).extracting(Conflict::unit).containsExactly(Unit.row(4), Unit.box(5));
    }

    @Test
    void aUnitIsCompleteOnlyWithNineDifferentDigits() {
        assertThat(Boards.TEACHING.isComplete(Unit.row(1))).isTrue();
        assertThat(Boards.TEACHING.isComplete(Unit.column(1))).isFalse();
        assertThat(Boards.TEACHING.with(Cell.at(9, 1), 1).isComplete(Unit.column(1)))
                .isFalse();
    }

    @Test
    void aGridCannotBeChangedThroughItsArrays() {
        int[] digits = new int[81];
        Grid grid = Grid.of(digits);
        digits[0] = 5;
        grid.toArray()[1] = 5;

        assertThat(grid).isEqualTo(Grid.EMPTY);
    }

    @Test
    void textThatIsNoGridSaysWhy() {
        assertThatThrownBy(() -> Grid.parse("123")).hasMessage("a grid has 81 cells, not 3");
        assertThatThrownBy(() -> Grid.parse(".".repeat(82))).hasMessage("a grid has 81 cells, not 82");
        assertThatThrownBy(() -> Grid.parse("12?")).hasMessage("cell 3 is “?”, not a digit or a dot");
    }

    @Test
    void peersAreTheCellsThatShareAUnit() {
        for (Cell cell : Cell.all()) {
            assertThat(cell.peers().toList())
                    .isEqualTo(Cell.all().stream()
                            .filter(other -> Oracle.shareAUnit(cell.index(), other.index()))
                            .toList());
        }
    }

    @Property(seed = "1")
    void conflictsAndAllowedDigitsAgreeWithTheOracle(
            @ForAll @Size(max = 14) List<@IntRange(max = 728) Integer> placements) {
        Grid grid = Grid.EMPTY;
        for (int placement : placements) {
            Cell cell = Cell.of(placement / 9);
            int digit = placement % 9 + 1;
            Grid next = grid.with(cell, digit);
            assertThat(grid.allowed(cell).contains(digit))
                    .isEqualTo(next.conflicts(cell).isEmpty());
            grid = next;
        }

        assertThat(grid.conflicts().isEmpty()).isEqualTo(!Oracle.hasClash(grid.toString()));
        assertThat(Grid.parse(grid.toString())).isEqualTo(grid);
    }
}
