package nonet.tools.site.minify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The passes one by one. The browser tests and the parity test run what they make of the real scripts. */
class MinifierTest {
    @Test
    void classesShareFieldNamesButASubclassAndAMethodNeverDo() {
        String code = MemberNames.shorten("""
                function Cell() { let a = this; jl_Object.call(a); a.$row = 0; a.$column = 0; }
                let Middle = $rt_classWithoutFields(Cell);
                function Given() { Middle.call(this); this.$digit = 0; }
                function Clock() { jl_Object.call(this); this.$millis = 0; }
                use(x.$row, x.$column, x.$digit, y.$millis, x.$toString(), "$toString", node.id, ...$list);
                """);
        assertThat(code).contains("use(x.a, x.b, x.c, y.a, x.d(), \"d\", node.id, ...$list);");
    }

    @Test
    void onlyClassesThatNothingUsesLeaveTheTable() {
        String code = ClassTable.prune("""
                let Marker = $rt_classWithoutFields(0), Util = $rt_classWithoutFields(), Made = $rt_classWithoutFields();
                    Marker, 0, jl_Object, [], 1537, 0, 0, 0,
                    Util, 0, jl_Object, [Marker], 17, 0, () => Util_$callClinit(), 0,
                    Made, 0, jl_Object, [], 17, 0, 0, 0,
                new Made();
                """);
        assertThat(code).isEqualTo("""
                let Marker = 0, Util = 0, Made = $rt_classWithoutFields();
                    Made, 0, jl_Object, [], 17, 0, 0, 0,
                new Made();
                """);
    }

    @Test
    void textThatLooksLikeCodeStaysAsItIs() {
        String script = """
                var main;
                let $rt_s = index => $rt_stringPool_instance[index];
                $rt_stringPool(["a.$row $rt_s(1) ]);", "say \\"$1\\""]);
                main = () => show($rt_s(1), $rt_s(0));
                """;
        assertThat(Minifier.minify(script)).contains("show($rt_s('say \"$1\"'),$rt_s(\"a.$row $rt_s(1) ]);\"))");
    }

    @Test
    void aLongTextInPiecesCountsAsOne() {
        String script = """
                let $rt_s = index => $rt_stringPool_instance[index];
                $rt_stringPool(["long "
                    + "text", "next"]);
                show($rt_s(0), $rt_s(1));
                """;
        assertThat(Minifier.minify(script)).contains("show($rt_s(\"long text\"),$rt_s(\"next\"))");
    }

    @Test
    void anUnknownLayoutIsRefused() {
        assertThatThrownBy(() -> Minifier.minify("var main;")).hasMessageContaining("version of TeaVM");
    }
}
