package nonet.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the checkout and its last build are. */
public final class Project {
    private Project() {}

    public static Path root() {
        return Path.of(System.getProperty("nonet.root"));
    }

    /** The text of a resource that lies beside a class. */
    public static String resource(Class<?> neighbor, String name) {
        try (InputStream in = neighbor.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path dist() {
        Path dist = root().resolve("web/target/dist");
        if (!Files.exists(dist.resolve("index.html"))) {
            throw new IllegalStateException("There is no site to test. Run scripts/build first.");
        }
        return dist;
    }
}
