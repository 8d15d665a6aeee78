package nonet.web.main;

import nonet.engine.grid.Grid;
import org.teavm.jso.JSExport;

/** The engine as an ES module, for parity tests and benchmarks. */
public final class EngineModule {
    private EngineModule() {}

    @JSExport
    public static String normalize(String grid) {
        return Grid.parse(grid).toString();
    }
}
