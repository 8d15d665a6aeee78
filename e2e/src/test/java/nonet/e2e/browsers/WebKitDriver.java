package nonet.e2e.browsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import nonet.e2e.harness.Installed;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Drives WebKitGTK's MiniBrowser, which has no headless mode, on a virtual display of its own. */
final class WebKitDriver implements Driver {
    private static final Map<String, CharSequence> NAMED_KEYS =
            Map.of("ArrowDown", Keys.ARROW_DOWN, "ArrowLeft", Keys.ARROW_LEFT, "ArrowRight", Keys.ARROW_RIGHT);

    private final List<Process> processes = new ArrayList<>();
    private RemoteWebDriver browser;

    WebKitDriver() throws IOException {
        try {
            browser = connect(startDisplay());
            browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private String startDisplay() throws IOException {
        Process display = start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"));
        return ":" + display.inputReader(UTF_8).readLine();
    }

    private RemoteWebDriver connect(String display) throws IOException {
        int port = PortProber.findFreePort();
        ProcessBuilder server =
                new ProcessBuilder(Installed.webKitDriver().orElseThrow().toString(), "--port=" + port);
        server.environment().put("DISPLAY", display);
        server.environment().put("GDK_BACKEND", "x11");
        start(server.redirectOutput(Redirect.DISCARD));
        PortProber.waitForPortUp(port, 20, TimeUnit.SECONDS);
        return new RemoteWebDriver(
                URI.create("http://127.0.0.1:" + port).toURL(),
                new ImmutableCapabilities("browserName", "MiniBrowser"),
                false);
    }

    private Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.redirectError(Redirect.DISCARD).start();
        processes.add(0, process);
        return process;
    }

    @Override
    public void go(String url) {
        browser.get(url);
    }

    @Override
    public Object evaluate(String expression) {
        return browser.executeScript("return " + expression);
    }

    @Override
    public void click(String xpath) {
        browser.findElement(By.xpath(xpath)).click();
    }

    @Override
    public void press(Iterable<String> keys) {
        Actions actions = new Actions(browser);
        keys.forEach(key -> actions.sendKeys(NAMED_KEYS.getOrDefault(key, key)));
        actions.perform();
    }

    @Override
    public void close() {
        try {
            if (browser != null) {
                browser.quit();
            }
        } finally {
            processes.forEach(Process::destroy);
        }
    }
}
