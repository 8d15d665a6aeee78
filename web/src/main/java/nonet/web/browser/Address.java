package nonet.web.browser;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Window;

/** The address and the history. Each open screen has an entry that holds its depth, so Back closes one screen. */
final class Address {
    private int depth;
    private boolean traveling;
    private boolean puzzleForgotten;

    /** Reports the depth that the player has gone Back, or Forward, to. */
    Address(IntConsumer arrived) {
        mark(0, false);
        Window.current().addEventListener("popstate", event -> {
            boolean byPlayer = !traveling;
            traveling = false;
            depth = currentDepth();
            arrived.accept(byPlayer ? depth : Integer.MAX_VALUE);
        });
    }

    /** Adds entries, or goes back over them, until the history is as deep as the screens. */
    void follow(int screens) {
        if (traveling) {
            return;
        }
        // Each entry has an address of its own, so the one arrived at may still name the puzzle.
        if (puzzleForgotten && parameter("puzzle") != null) {
            dropParameter("puzzle");
        }
        while (depth < screens) {
            mark(++depth, true);
        }
        if (depth > screens) {
            traveling = true;
            History.current().go(screens - depth);
        }
    }

    void forgetPuzzle() {
        puzzleForgotten = true;
    }

    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
    static native @Nullable String parameter(String name);

    @JSBody(
            params = "name",
            script = "var url = new URL(location.href);"
                    + "url.searchParams['delete'](name);"
                    + "history.replaceState(history.state, '', url);")
    private static native void dropParameter(String name);

    @JSBody(
            params = {"depth", "add"},
            script = "history[add ? 'pushState' : 'replaceState'](depth, '');")
    private static native void mark(int depth, boolean add);

    @JSBody(script = "return history.state | 0;")
    private static native int currentDepth();
}
