package nonet.engine.testing;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's test data, in the folder that {@code -Dnonet.data} names. Without it, the test is skipped. */
public final class OutsideData {
    private OutsideData() {}

    public static Path path(String name) {
        String folder = System.getProperty("nonet.data", "");
        assumeFalse(folder.isEmpty(), "no folder of outside test data was given");
        return Path.of(folder, name);
    }

    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(path(name)).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
