package nonet.web.present.bring;

import nonet.web.app.App;
import nonet.web.app.Message;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import org.jspecify.annotations.Nullable;

/** The ways into this package's screens from the rest of the app. */
public final class BringLinks {
    private BringLinks() {}

    /** Sets up this package's shelves, before anything is read or restored. */
    public static void install(App app) {}

    public static @Nullable Node homeTool(App app) {
        return null;
    }

    public static @Nullable Node menuItem(App app, Play play) {
        return null;
    }

    /** Deals with a {@code ?puzzle=} that cannot be played. */
    public static void unplayable(App app, String text, String problem) {
        app.say(Message.Kind.PROBLEM, "That link’s puzzle cannot be played: " + problem + ".");
    }
}
