package nonet.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page.NavigateOptions;
import com.microsoft.playwright.options.WaitUntilState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import nonet.e2e.harness.App;
import nonet.e2e.harness.Browsers;
import nonet.e2e.harness.Device;
import nonet.e2e.harness.Host;
import nonet.e2e.harness.Project;
import nonet.e2e.harness.Visitor;
import nonet.engine.puzzle.Generator;
import nonet.engine.puzzle.Level;

/** The work of {@code scripts/bench page}. */
public final class PageBench {
    private static final String PROBE = Project.resource(PageBench.class, "probe.js");
    private static final int LAUNCHES = 9;
    private static final int GAMES_TIMED = 4;
    private static final int LONG_HISTORY = 500;
    private static final int GAMES_FOR_MEMORY = 100;

    private final Host host;
    private final Host bareHost;
    private double worstLayoutShift;

    private PageBench(Host host, Host bareHost) {
        this.host = host;
        this.bareHost = bareHost;
    }

    public static void main(String[] args) {
        try (Host host = new Host();
                Host bareHost = new Host()) {
            bareHost.serve(Project.root().resolve("e2e/src/test/resources/nonet/e2e/bench/bare"));
            System.out.println("The page in Chromium " + Browsers.chromium().version() + " at 390x844, CPU 4x slower");
            PageBench bench = new PageBench(host, bareHost);
            bench.launches();
            bench.moves("move", app -> {});
            bench.moves("move, full notes, after " + LONG_HISTORY + " note edits", PageBench::addNotesAndHistory);
            print("layout shift, worst page load", "%.4f", bench.worstLayoutShift);
            bench.memory();
        } finally {
            Browsers.close();
        }
    }

    private void launches() {
        List<Double> first = new ArrayList<>();
        List<Double> later = new ArrayList<>();
        List<Double> bare = new ArrayList<>();
        for (int seed = 0; seed < LAUNCHES; seed++) {
            try (Visitor visitor = visitor(host)) {
                App app = slowDown(visitor.open("manifest.webmanifest"));
                first.add(timeToDigits(app, host.url(link(seed))));
                app.awaitOfflineCopy();
                later.add(timeToDigits(app, host.url(link(seed))));
                app.go("");
                app.button("Continue").waitFor();
                noteLayoutShift(app);
            }
            try (Visitor visitor = visitor(bareHost)) {
                bare.add(timeToDigits(slowDown(visitor.open("")), bareHost.url("?again")));
            }
        }
        compare("board from ?puzzle=, first visit", 50, first, bare);
        compare("board from ?puzzle=, later visit", 50, later, bare);
    }

    /** The driver's scripts would share the slowed thread with the page, so it keeps away until the launch is over. */
    private double timeToDigits(App app, String url) {
        app.page().navigate(url, new NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        app.page().waitForTimeout(1500);
        noteLayoutShift(app);
        return number(app, "probe.boardShown");
    }

    private void moves(String name, Consumer<App> preparation) {
        List<Double> whole = new ArrayList<>();
        List<Double> handlers = new ArrayList<>();
        List<Double> bareWhole = new ArrayList<>();
        List<Double> bareHandlers = new ArrayList<>();
        for (int seed = 0; seed < GAMES_TIMED; seed++) {
            List<String> keys;
            try (Visitor visitor = visitor(host)) {
                App app = visitor.open(link(seed)).awaitOfflineCopy();
                preparation.accept(app);
                keys = App.keysThatFill(app.grid(), App.solutionOf(app.grid()));
                // The app makes its next puzzles in the background, which a player would not race.
                app.page().waitForTimeout(3000);
                playTimed(slowDown(app.select("r1c1")), keys, whole, handlers);
                app.dialog("You won").waitFor();
                noteLayoutShift(app);
            }
            try (Visitor visitor = visitor(bareHost)) {
                playTimed(slowDown(visitor.open("")), keys, bareWhole, bareHandlers);
            }
        }
        compare(name, 50, whole, bareWhole);
        compare(name, 95, whole, bareWhole);
        compare(name + ", script alone", 95, handlers, bareHandlers);
    }

    private static void playTimed(App app, List<String> keys, List<Double> whole, List<Double> handlers) {
        for (String key : keys) {
            app.press(key);
            if (key.length() == 1) {
                assertThat(app.page().evaluate("probe.moveShown"))
                        .as("the move was handled and saved in the time measured")
                        .isEqualTo(true);
            } else {
                app.page().evaluate("new Promise(requestAnimationFrame)");
            }
        }
        whole.addAll(numbers(app, "probe.moves"));
        handlers.addAll(numbers(app, "probe.handlers"));
    }

    private static void addNotesAndHistory(App app) {
        app.tap("Menu", "Add all notes").select(App.cellAt(app.grid().indexOf('.')));
        app.press("n").pressByScript(Collections.nCopies(LONG_HISTORY, "5")).press("n");
    }

    private void memory() {
        try (Visitor visitor = visitor(host)) {
            App app = visitor.open("?seed=1").tap("Easy");
            for (int game = 1; game <= GAMES_FOR_MEMORY; game++) {
                app.solveByScript().dialog("You won").waitFor();
                app.tap("New puzzle");
                app.page().waitForFunction("() => " + App.READ_GRID + ".includes('.')");
                if (game == 10 || game % 50 == 0) {
                    printMemory(app, game);
                }
            }
        }
    }

    private static void printMemory(App app, int games) {
        app.devTools("HeapProfiler.collectGarbage", "{}");
        JsonObject dom = app.devTools("Memory.getDOMCounters", "{}");
        print(
                "memory after " + games + " games",
                "heap %.2f MB, %d nodes, %d listeners",
                app.devTools("Runtime.getHeapUsage", "{}").get("usedSize").getAsDouble() / 1e6,
                dom.get("nodes").getAsInt(),
                dom.get("jsEventListeners").getAsInt());
    }

    private static Visitor visitor(Host site) {
        return new Visitor(site, Device.PHONE).withServiceWorker().beforeEachPage(PROBE);
    }

    private void noteLayoutShift(App app) {
        app.page().waitForTimeout(500);
        worstLayoutShift = Math.max(worstLayoutShift, number(app, "probe.layoutShift"));
    }

    private static App slowDown(App app) {
        app.devTools("Emulation.setCPUThrottlingRate", "{\"rate\": 4}");
        return app;
    }

    private static String link(int seed) {
        return "?puzzle=" + Generator.generate(Level.HARD, seed).givens();
    }

    private static double number(App app, String expression) {
        return ((Number) app.page().evaluate(expression)).doubleValue();
    }

    private static List<Double> numbers(App app, String expression) {
        return ((List<?>) app.page().evaluate(expression))
                .stream().map(value -> ((Number) value).doubleValue()).toList();
    }

    private static void compare(String name, int percent, List<Double> ours, List<Double> bare) {
        double millis = percentile(ours, percent);
        double floor = percentile(bare, percent);
        print(
                name,
                "p%d of %d: %.1f ms, bare page %.1f ms, %.1fx",
                percent,
                ours.size(),
                millis,
                floor,
                millis / floor);
    }

    private static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * percent / 100.0) - 1);
    }

    @FormatMethod
    private static void print(String name, @FormatString String format, Object... values) {
        System.out.printf(Locale.ROOT, "  %-62s %s%n", name, String.format(Locale.ROOT, format, values));
    }
}
