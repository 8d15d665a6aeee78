package nonet.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            1, 1, 1, 3.4........6...1..819..6..49...8.7166.27914.3157.4...82..9..845..8...3........6.2
            1970, 1, 1, 5479...26......7......724...85.9.3..46.3.8.17..9.2.58...618......8......35...7198
            2026, 1, 1, ...6..5.8..93.564..568.7.1.....6.2.51.......66.5.8.....3.9.617..714.28..9.4..8...
            2026, 3, 8, 8..97...53....28.9...3...414..2..65.59.....12.61..3..865...9...7.91....61...36..4
            2026, 11, 1, 2....5...8..6..73.6.....9.1..6281.934..5.3..838.7495..1.8.....9.23..8..5...1....7
            2026, 12, 31, .1...7.4884.19..2..37....966.3..1......9.4......3..8.248....63..6..89.5775.6...8.
            2027, 1, 1, .3..2.14...2.....9..59.13.2.5869...4.9..5..6.3...1259.1.45.89..5.....4...73.6..5.
            2028, 2, 29, .35.2....4..61.....2.348..579..54..2....8....5..29..148..461.2.....39..7....7.46.
            2038, 1, 19, .9.365412.....48........9...5..4..388..531..464..9..2...5........14.....967128.4.
            2100, 3, 1, 8....46....6.7.24..3.....9..29416..5.4.852.6.6..73941..1.....3..78.9.1....35....7
            9999, 12, 31, ...8..63.....26..9.26....8..1.9..32.2374.1896.85..2.1..9....45.7..58.....61..4...
            """)
    void aDateGivesThePuzzleThatItAlwaysHas(int year, int month, int day, String givens) {
        assertThat(Daily.puzzle(year, month, day).givens()).hasToString(givens);
    }

    @Test
    void eachDayOfALeapYearHasAMediumPuzzleOfItsOwn() {
        List<Puzzle> puzzles = LocalDate.of(2028, 1, 1)
                .datesUntil(LocalDate.of(2029, 1, 1))
                .map(date -> Daily.puzzle(date.getYear(), date.getMonthValue(), date.getDayOfMonth()))
                .toList();

        puzzles.forEach(puzzle -> Promises.check(puzzle, Level.MEDIUM, 32, 36));
        assertThat(puzzles).extracting(Puzzle::solution).doesNotHaveDuplicates();
    }

    @Test
    void aSeedThatSpellsTheDateGivesAnotherPuzzle() {
        assertThat(Generator.generate(Level.MEDIUM, 20260308).solution())
                .isNotEqualTo(Daily.puzzle(2026, 3, 8).solution());
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "10000, 1, 1", "2026, 0, 1", "2026, 13, 1", "2026, 1, 0", "2026, 4, 31", "2100, 2, 29"})
    void aDateThatDoesNotExistIsRefused(int year, int month, int day) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Daily.puzzle(year, month, day))
                .withMessage("there is no date %d-%d-%d", year, month, day);
    }
}
