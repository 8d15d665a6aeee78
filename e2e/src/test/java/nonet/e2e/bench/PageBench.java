package nonet.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import com.google.gson.JsonObject;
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
    private double worstLayoutShift;

    private PageBench(Host host) {
        this.host = host;
    }

    public static void main(String[] args) {
        try (Host host = new Host()) {
            System.out.println("The page in Chromium " + Browsers.chromium().version() + " at 390x844");
            PageBench bench = new PageBench(host);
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
        for (int seed = 0; seed < LAUNCHES; seed++) {
            try (Visitor visitor = visitor()) {
                App app = visitor.open("manifest.webmanifest");
                slowDown(app);
                first.add(timeToBoard(app, seed));
                app.awaitOfflineCopy();
                later.add(timeToBoard(app, seed));
                app.go("");
                app.button("Continue").waitFor();
                noteLayoutShift(app);
            }
        }
        print("board from ?puzzle=, first visit, CPU 4x slower", "median %.0f ms", percentile(first, 50));
        print("board from ?puzzle=, later visit, CPU 4x slower", "median %.0f ms", percentile(later, 50));
    }

    private double timeToBoard(App app, int seed) {
        app.go(link(seed));
        double millis = number(app, "probe.boardShown");
        noteLayoutShift(app);
        return millis;
    }

    private void moves(String name, Consumer<App> preparation) {
        List<Double> times = new ArrayList<>();
        for (int seed = 0; seed < GAMES_TIMED; seed++) {
            try (Visitor visitor = visitor()) {
                App app = visitor.open(link(seed)).awaitOfflineCopy();
                preparation.accept(app);
                // The app makes its next puzzles in the background, which a player would not race.
                app.page().waitForTimeout(3000);
                slowDown(app);
                playTimed(app);
                for (Object millis : (List<?>) app.page().evaluate("probe.moves")) {
                    times.add(((Number) millis).doubleValue());
                }
                noteLayoutShift(app);
            }
        }
        print(
                name + ", CPU 4x slower",
                "median %.1f ms, p95 %.1f ms (%d moves)",
                percentile(times, 50),
                percentile(times, 95),
                times.size());
    }

    private static void playTimed(App app) {
        String grid = app.grid();
        app.select("r1c1");
        for (String key : App.keysThatFill(grid, App.solutionOf(grid))) {
            app.press(key);
            if (key.length() == 1) {
                assertThat(app.page().evaluate("probe.moveShown"))
                        .as("the move was handled and saved in the time measured")
                        .isEqualTo(true);
            } else {
                app.page().evaluate("new Promise(requestAnimationFrame)");
            }
        }
        app.dialog("You won").waitFor();
    }

    private static void addNotesAndHistory(App app) {
        app.tap("Menu", "Add all notes").select(App.cellAt(app.grid().indexOf('.')));
        app.press("n").pressByScript(Collections.nCopies(LONG_HISTORY, "5")).press("n");
    }

    private void memory() {
        try (Visitor visitor = visitor()) {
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

    private Visitor visitor() {
        return new Visitor(host, Device.PHONE).withServiceWorker().beforeEachPage(PROBE);
    }

    private void noteLayoutShift(App app) {
        app.page().waitForTimeout(500);
        worstLayoutShift = Math.max(worstLayoutShift, number(app, "probe.layoutShift"));
    }

    private static void slowDown(App app) {
        app.devTools("Emulation.setCPUThrottlingRate", "{\"rate\": 4}");
    }

    private static String link(int seed) {
        return "?puzzle=" + Generator.generate(Level.HARD, seed).givens();
    }

    private static double number(App app, String expression) {
        return ((Number) app.page().evaluate(expression)).doubleValue();
    }

    private static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * percent / 100.0) - 1);
    }

    @FormatMethod
    private static void print(String name, @FormatString String format, Object... values) {
        System.out.printf(Locale.ROOT, "  %-62s %s%n", name, String.format(Locale.ROOT, format, values));
    }
}
