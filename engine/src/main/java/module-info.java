/**
 * Nonet's Sudoku engine. The exported packages are its API, and keep working from release to release. The others
 * serve the app: their classes are public only so that its packages can reach each other.
 */
module nonet.engine {
    requires static transitive org.jspecify;

    exports nonet.engine.grid;
    exports nonet.engine.search;
    exports nonet.engine.logic;
    exports nonet.engine.puzzle;
    exports nonet.engine.format;
}
