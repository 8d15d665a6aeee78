package nonet.engine.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @Property(seed = "2")
    void whatIsWrittenIsReadBack(@ForAll String text, @ForAll int number, @ForAll boolean flag) {
        Json written = Json.object()
                .put("t", text)
                .put("f", flag)
                .put("n", Json.array().add(Json.of(number)));

        Json read = Json.parse(written.toString());

        assertThat(read.text("t")).isEqualTo(text);
        assertThat(read.flag("f")).isEqualTo(flag);
        assertThat(read.items("n").get(0).number()).isEqualTo(number);
    }

    @Test
    void spacesAndEscapesFromOtherWritersAreRead() {
        assertThat(Json.parse(" {\r\n \"a\" : \"\\u00E9\\/\\t\" }\n").text("a")).isEqualTo("é/\t");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{\"a\":1", "[1,]", "[1 2]", "\"\\x\"", "1.5", "2147483648", "null", "{}{}"})
    void anythingElseIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Json.parse(text));
    }

    @Test
    void deepNestingIsRefusedRatherThanOverflowingTheStack() {
        assertThatIllegalArgumentException().isThrownBy(() -> Json.parse("[".repeat(100_000)));
    }

    @Test
    void aMissingMemberIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Json.object().number("level"))
                .withMessage("expected “level”");
    }
}
