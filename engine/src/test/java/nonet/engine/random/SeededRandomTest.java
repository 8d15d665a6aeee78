package nonet.engine.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Property(tries = 200, seed = "1")
    void aNumberStaysBelowItsBound(@ForAll int seed, @ForAll @IntRange(min = 1) int bound) {
        assertThat(new SeededRandom(seed).nextInt(bound)).isBetween(0, bound - 1);
    }

    @Test
    void aBoundMustBePositive() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SeededRandom(1).nextInt(0))
                .withMessage("the bound must be positive, not 0");
    }

    @Test
    void aSeedAlwaysGivesTheSameNumbers() {
        assertThat(draw(new SeededRandom(-7))).isEqualTo(draw(new SeededRandom(-7)));
    }

    @Test
    void neighboringSeedsAndStreamsShareNoNumbers() {
        assertThat(draw(new SeededRandom(0)))
                .doesNotContainAnyElementsOf(draw(new SeededRandom(1)))
                .doesNotContainAnyElementsOf(draw(new SeededRandom(0, 1)));
    }

    @Test
    void aHugeBoundDoesNotFavorSmallNumbers() {
        SeededRandom random = new SeededRandom(3);
        int third = 1 << 29;
        assertThat(IntStream.range(0, 9000).filter(i -> random.nextInt(3 * third) < third))
                .hasSizeBetween(2850, 3150);
    }

    @Test
    void everyOrderIsAboutAsLikely() {
        Map<String, Integer> times = new TreeMap<>();
        for (int seed = 0; seed < 24_000; seed++) {
            times.merge(Arrays.toString(new SeededRandom(seed).permutation(4)), 1, Integer::sum);
        }
        assertThat(times.values())
                .hasSize(24)
                .allSatisfy(count -> assertThat(count).isBetween(880, 1120));
    }

    private static List<Integer> draw(SeededRandom random) {
        return IntStream.range(0, 200).mapToObj(i -> random.nextInt()).toList();
    }
}
