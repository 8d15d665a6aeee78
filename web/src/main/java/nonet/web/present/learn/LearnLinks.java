package nonet.web.present.learn;

import nonet.engine.save.SavedGame;
import nonet.web.app.App;
import nonet.web.app.Engine;
import nonet.web.app.learn.Study;
import nonet.web.markup.Node;
import nonet.web.present.parts.Parts;
import org.jspecify.annotations.Nullable;

/** The ways into this package's screens from the rest of the app. */
public final class LearnLinks {
    private LearnLinks() {}

    public static Node homeTool(App app) {
        return Parts.tool("learn", "Learn", () -> StudyView.open(app, Engine.request(Study.SYLLABUS), ""));
    }

    /** Opens the lesson on the technique with this id, over whatever is showing. */
    public static void lesson(App app, String techniqueId) {
        StudyView.open(app, Engine.request("learn/lesson").put("topic", techniqueId), "");
    }

    /** Returns the link to the review of the finished game with this key, if its moves are still kept. */
    public static @Nullable Node review(App app, String key) {
        return app.games().hasReplay(key) ? Parts.link("Review", () -> openReview(app, key)) : null;
    }

    private static void openReview(App app, String key) {
        SavedGame saved = app.games().replay(key);
        if (saved != null) {
            StudyView.open(app, Engine.request("learn/review"), SavedGame.CODEC.encode(saved));
        }
    }
}
