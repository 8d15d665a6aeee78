package nonet.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleSetsTest {
    @TempDir
    Path folder;

    @Test
    void theUsualFolderMayBeMissing() throws IOException {
        assertThat(PuzzleSets.find(null, folder.resolve("missing"))).isNull();
    }

    @Test
    void aFolderThatWasNamedMustHoldTheSets() {
        assertThatIOException()
                .isThrownBy(() -> PuzzleSets.find(folder, folder))
                .withMessage("there is no file " + folder.resolve("solver/17-clue.txt"));
    }

    @Test
    void gridsAreReadFromBetweenOtherColumns() throws IOException {
        for (String set : List.of("solver/17-clue", "solver/top1465", "solver/hardest", "rated/diabolical")) {
            Path file = folder.resolve(set + ".txt");
            Files.createDirectories(file.getParent());
            Files.writeString(file, "0a1b2c3d4e5f 7" + "0".repeat(80) + "  8.4\n");
        }

        assertThat(PuzzleSets.find(null, folder).diabolical()).containsExactly("7" + ".".repeat(80));
    }
}
