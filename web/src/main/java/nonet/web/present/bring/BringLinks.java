package nonet.web.present.bring;

import static nonet.web.markup.Node.el;

import nonet.web.app.App;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import nonet.web.present.parts.Parts;

/** The ways into this package's screens from the rest of the app. */
public final class BringLinks {
    private BringLinks() {}

    public static Node homeTool(App app) {
        return el("div", "bring")
                .add(Parts.tool("import", "Import", () -> app.screens().open(new ImportView(app))))
                .add(Parts.tool("print", "Print", () -> new PrintView(app, null).open()));
    }

    public static Node menuItem(App app, Play play) {
        return Parts.item("export", "Export or print", () -> new ExportView(app, play.game()).open());
    }

    /** Imports the text of a {@code ?puzzle=} that cannot be played, which shows why and lets the player mend it. */
    public static void unplayable(App app, String text) {
        ImportView.openWith(app, text);
    }
}
