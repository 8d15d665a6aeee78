package nonet.e2e.harness;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the checkout and its last build are. */
public final class Project {
    private Project() {}

    public static Path root() {
        return Path.of(System.getProperty("nonet.root"));
    }

    public static Path dist() {
        Path dist = root().resolve("web/target/dist");
        if (!Files.exists(dist.resolve("index.html"))) {
            throw new IllegalStateException("There is no site to test. Run scripts/build first.");
        }
        return dist;
    }
}
