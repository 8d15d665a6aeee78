package nonet.web.present.coach;

import nonet.web.app.App;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import org.jspecify.annotations.Nullable;

/** The ways into this package's screens from the rest of the app. */
public final class CoachLinks {
    private CoachLinks() {}

    /** Opens a hint, for the Hint button and the H key. */
    public static void hint(App app, Play play) {}

    /** Returns the link to show beside the status line, and in "Out of luck". */
    public static @Nullable Node offer(App app, Play play) {
        return null;
    }

    public static @Nullable Node menuItem(App app, Play play) {
        return null;
    }
}
