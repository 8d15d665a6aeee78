package nonet.e2e.harness;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browsers of this machine: by a setting, on the PATH, or in the usual places. */
public final class Installed {
    private Installed() {}

    /** For the scripts: {@code chromium} fails if there is none, and {@code missing} names the other browsers lacking. */
    public static void main(String[] args) {
        if (args[0].equals("chromium")) {
            System.exit(hasChromium() ? 0 : 1);
        }
        List<String> missing = new ArrayList<>();
        if (firefox().isEmpty()) {
            missing.add("Firefox");
        }
        if (!hasWebKit()) {
            missing.add("WebKit");
        }
        System.out.println(String.join(" and ", missing));
    }

    private static boolean hasChromium() {
        try {
            return chromium().isPresent() || Browsers.downloadedChromium().isPresent();
        } catch (IllegalStateException badSetting) {
            System.err.println(badSetting.getMessage());
            return false;
        }
    }

    /** The headless shell comes first, since it has no window to draw around each tab. */
    static Optional<Path> chromium() {
        return setting("NONET_CHROMIUM")
                .or(() -> program(
                        "chromium-headless-shell",
                        "chromium",
                        "google-chrome",
                        "google-chrome-stable",
                        "chromium-browser",
                        "chrome",
                        "/opt/google/chrome/chrome",
                        "/snap/bin/chromium",
                        "/Applications/Chromium.app/Contents/MacOS/Chromium",
                        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"));
    }

    public static Optional<Path> firefox() {
        return setting("NONET_FIREFOX")
                .or(() -> program("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"));
    }

    public static boolean hasWebKit() {
        return webKitDriver().isPresent() && program("Xvfb").isPresent();
    }

    public static Optional<Path> webKitDriver() {
        return setting("NONET_WEBKIT_DRIVER").or(() -> program("WebKitWebDriver"));
    }

    /** The first of these that can be run; each is a name on the PATH or a whole path. */
    public static Optional<Path> program(String... names) {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> Path.of(folder).resolve(name)))
                .filter(Installed::isProgram)
                .findFirst();
    }

    private static Optional<Path> setting(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .map(value -> program(value)
                        .orElseThrow(
                                () -> new IllegalStateException(variable + " is " + value + ", which is no program.")));
    }

    private static boolean isProgram(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}
