package nonet.web.present.learn;

import nonet.web.app.App;
import nonet.web.markup.Node;
import org.jspecify.annotations.Nullable;

/** The ways into this package's screens from the rest of the app. */
public final class LearnLinks {
    private LearnLinks() {}

    /** Sets up this package's shelves, before anything is read or restored. */
    public static void install(App app) {}

    public static @Nullable Node homeTool(App app) {
        return null;
    }

    /** Opens the lesson on the technique with this id, over whatever is showing. */
    public static void lesson(App app, String techniqueId) {}

    /** Returns the link to the review of the finished game with this key, if its moves are still kept. */
    public static @Nullable Node review(App app, String key) {
        return null;
    }
}
