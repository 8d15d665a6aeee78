package nonet.engine.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nonet.engine.grid.Position.Placed;
import nonet.engine.grid.Position.Refusal;
import nonet.engine.grid.Position.Refused;
import nonet.engine.grid.Position.Verdict;
import nonet.engine.testing.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private final Position start = Position.start(Boards.TEACHING);

    @ParameterizedTest
    @CsvSource({
        "0, 1, 5, POSITION_OUT_OF_RANGE",
        "9, 10, 5, POSITION_OUT_OF_RANGE",
        "9, 1, 0, DIGIT_OUT_OF_RANGE",
        "9, 1, 10, DIGIT_OUT_OF_RANGE",
        "1, 1, 1, GIVEN"
    })
    void theSafeSetterRefusesWithAReason(int row, int column, int digit, Refusal reason) {
        assertThat(start.set(row, column, digit)).isEqualTo(new Refused(reason, List.of()));
        assertThat(start.digits()).isEqualTo(Boards.TEACHING);
    }

    @Test
    void theSafeSetterRefusesAClashWithItsEvidence() {
        Conflict conflict = new Conflict(Unit.column(1), 1, Cell.at(1, 1), Cell.at(9, 1));

        assertThat(start.set(9, 1, 1)).isEqualTo(new Refused(Refusal.CLASH, List.of(conflict)));
    }

    @Test
    void aPartialBoardWithoutClashesIsValidSoFarAndNoWin() {
        assertThat(((Placed) start.set(9, 2, 1)).position().verdict()).isEqualTo(Verdict.VALID_SO_FAR);
    }

    @Test
    void aFullBoardIsSolvedOnlyIfEveryUnitIsComplete() {
        assertThat(withLastRow("912345678").verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(withLastRow("192345678").verdict()).isEqualTo(Verdict.CLASHING);
    }

    @Test
    void aGivenCannotBeOverwrittenOrErased() {
        assertThat(start.with(Cell.at(1, 1), 5).with(Cell.at(1, 2), 0)).isEqualTo(start);
    }

    @Test
    void loadingSaysWhichGivensClash() {
        assertThatThrownBy(() -> Position.load("5......5." + ".".repeat(72)))
                .hasMessage("two 5s in row 1, at r1c1 and r1c8");
    }

    private Position withLastRow(String row) {
        Position position = start;
        for (int column = 1; column <= 9; column++) {
            position = position.with(Cell.at(9, column), row.charAt(column - 1) - '0');
        }
        return position;
    }
}
