package nonet.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import nonet.engine.grid.Grid;
import nonet.engine.testing.Boards;
import nonet.engine.testing.OutsideData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RaterTest {
    @Test
    void theTeachingBoardIsEasyAndTakesNineSteps() {
        RatedPuzzle rated = Rater.rate(Boards.TEACHING);

        assertThat(rated.puzzle()).isEqualTo(new Puzzle(Boards.TEACHING, Boards.TEACHING_SOLVED, Level.EASY));
        assertThat(rated.rating()).isEqualTo(10);
        assertThat(rated.steps()).hasSize(9);
    }

    @Test
    void aSolvedGridIsEasyAndTakesNoSteps() {
        assertThat(Rater.puzzle(Boards.TEACHING_SOLVED).level()).isEqualTo(Level.EASY);
        assertThat(Rater.rate(Boards.TEACHING_SOLVED).steps()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, more than one solution", "12345678.........9, no solution", "11, row 1"})
    void givensWithoutExactlyOneSolutionAreRefused(String start, String reason) {
        Grid givens = Grid.parse(start + ".".repeat(81 - start.length()));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rater.puzzle(givens))
                .withMessageContaining(reason);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rater.rate(givens))
                .withMessageContaining(reason);
    }

    @Test
    void theHardestKnownPuzzlesAreExtreme() {
        for (String line : OutsideData.lines("solver/hardest.txt").subList(0, 5)) {
            assertThat(Rater.puzzle(Grid.parse(line)).level()).isEqualTo(Level.EXTREME);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "diabolical"})
    void theQuickLevelIsThatOfTheFullRating(String grade) {
        for (String line : OutsideData.lines("rated/" + grade + ".txt").subList(0, 100)) {
            Grid givens = Grid.parse(List.of(line.split(" +")).get(1));
            assertThat(Rater.puzzle(givens)).isEqualTo(Rater.rate(givens).puzzle());
        }
    }
}
