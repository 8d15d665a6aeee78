package nonet.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.ColorScheme;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One person's Chromium, with fresh storage. Describe it first, then open tabs. Closing it fails if any tab threw,
 * logged an error, broke the content security policy or asked another origin for anything.
 */
public final class Visitor implements AutoCloseable {
    private final Host host;
    private final Device device;
    private final NewContextOptions options;
    private final List<String> faults = new ArrayList<>();
    private final List<String> expectedFaults = new ArrayList<>();
    private final List<String> failedRequests = new ArrayList<>();
    private boolean serviceWorker;
    private BrowserContext context;

    public Visitor(Host host, Device device) {
        this.host = host;
        this.device = device;
        this.options = device.options().setLocale("en-US").setTimezoneId("UTC");
    }

    /** Sets any of Playwright's options, such as a user agent, forced colors or permissions. */
    public Visitor with(Consumer<NewContextOptions> change) {
        checkNotStarted();
        change.accept(options);
        return this;
    }

    public Visitor inDarkMode() {
        return with(options -> options.setColorScheme(ColorScheme.DARK));
    }

    /** Service workers are left out unless asked for, since installing one costs each test time. */
    public Visitor withServiceWorker() {
        checkNotStarted();
        serviceWorker = true;
        return this;
    }

    /** Starts a fake clock at a local time such as {@code 2026-03-08T23:59}. Call this last; it starts the browser. */
    public Visitor at(String localTime, String zone) {
        with(options -> options.setTimezoneId(zone));
        long millis = LocalDateTime.parse(localTime)
                .atZone(ZoneId.of(zone))
                .toInstant()
                .toEpochMilli();
        clock().install(new Clock.InstallOptions().setTime(millis));
        return this;
    }

    public Clock clock() {
        return context().clock();
    }

    /** Runs this script in every page before the app's own. Call this last; it starts the browser. */
    public Visitor beforeEachPage(String script) {
        context().addInitScript(script);
        return this;
    }

    /** Opens a new tab at a path or query, such as {@code ""} or {@code "?seed=1"}. */
    public App open(String pathOrQuery) {
        App app = new App(context().newPage(), host, device);
        app.go(pathOrQuery);
        return app;
    }

    /** Lets pass the faults whose text holds this, in a test that causes them on purpose. */
    public void expectFault(String part) {
        expectedFaults.add(part);
    }

    /** The addresses that gave an error or no answer. */
    public List<String> failedRequests() {
        return List.copyOf(failedRequests);
    }

    public BrowserContext context() {
        if (context == null) {
            context = Browsers.chromium().newContext(options);
            context.setDefaultTimeout(Browsers.PATIENCE_MILLIS);
            if (!serviceWorker) {
                context.addInitScript("delete Navigator.prototype.serviceWorker");
            }
            watch(context);
        }
        return context;
    }

    private void watch(BrowserContext watched) {
        watched.onWebError(error -> faults.add("uncaught: " + error.error()));
        watched.onConsoleMessage(this::note);
        watched.onRequest(this::note);
        watched.onRequestFailed(request -> failedRequests.add(request.url()));
        watched.onResponse(response -> {
            if (response.status() >= 400) {
                failedRequests.add(response.url());
            }
        });
    }

    /** Chromium logs each breach of the content security policy as an error. */
    private void note(ConsoleMessage message) {
        if (message.type().equals("error") && !message.text().startsWith("Failed to load resource")) {
            faults.add("logged: " + message.text());
        }
    }

    private void note(Request request) {
        if (!request.url().replaceFirst("^blob:", "").startsWith(host.url(""))) {
            faults.add("asked another origin: " + request.url());
        }
    }

    boolean hasFaults() {
        return !faults.isEmpty();
    }

    private void checkNotStarted() {
        if (context != null) {
            throw new IllegalStateException("Describe the visitor before the browser starts.");
        }
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
        faults.removeIf(fault -> expectedFaults.stream().anyMatch(fault::contains));
        assertThat(faults).as("faults in the page").isEmpty();
    }
}
