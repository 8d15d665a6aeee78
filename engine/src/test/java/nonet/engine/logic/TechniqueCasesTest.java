package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** HoDoKu's regression library, which says what each technique must find in a position. */
class TechniqueCasesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            0000, hidden-single
            0002, hidden-single
            0003, naked-single
            0100, pointing
            0101, claiming
            0110, naked-pair
            0111, naked-triple
            0200, naked-pair
            0201, naked-triple
            0202, naked-quad
            0210, hidden-pair
            0211, hidden-triple
            0212, hidden-quad
            0300, x-wing
            0301, swordfish
            0302, jellyfish
            0310, finned-x-wing
            0311, finned-swordfish
            0312, finned-jellyfish
            0320, finned-x-wing
            0321, finned-swordfish
            0322, finned-jellyfish
            """)
    void oneStepHasExactlyTheListedEffect(String code, String id) {
        List<TechniqueCase> cases = TechniqueCase.withCode(code);

        assertThat(cases).isNotEmpty().allSatisfy(known -> {
            List<Step> steps = Ladder.findAll(Technique.ofId(id), known.position());
            if (known.mustNotFire()) {
                assertThat(steps).isEmpty();
            } else {
                assertThat(steps).anyMatch(known::isMetBy);
            }
        });
    }
}
