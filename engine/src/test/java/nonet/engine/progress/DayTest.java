package nonet.engine.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DayTest {
    @Test
    void everyDayFrom1960To2110AgreesWithTheJdk() {
        for (LocalDate date = LocalDate.of(1960, 1, 1); date.getYear() < 2110; date = date.plusDays(1)) {
            Day day = Day.parse(date.toString());

            assertThat(day.number()).isEqualTo(date.toEpochDay());
            assertThat(day.weekday()).isEqualTo(date.getDayOfWeek().getValue() % 7);
        }
    }

    @Test
    void monthsRollOver() {
        assertThat(Day.of(2026, 13, 1)).hasToString("2027-01-01");
        assertThat(Day.of(2026, 0, 1)).hasToString("2025-12-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2026-02-29", "2026-13-01", "2026/01/01", "2026-1-1", "abcd-ef-gh", "0000-00-00"})
    void whatIsNoDateIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Day.parse(text));
    }
}
