package nonet.web.present.home;

import nonet.web.app.App;
import nonet.web.app.Notice;
import nonet.web.markup.Node;
import nonet.web.present.parts.Parts;

/** The items about the app itself, which both the menu and Settings end with. */
public final class AppItems {
    private AppItems() {}

    public static Node addTo(Node list, App app) {
        boolean newVersion = app.notices().wasRaised(Notice.NEW_VERSION);
        return list.add(Parts.item("help", "How to play", () -> app.screens().open(new HelpView())))
                .add(Parts.item("info", "About", () -> app.screens().open(new AboutSheet(app))))
                .add(app.device().offersInstall() ? Parts.item("import", "Install", app.device()::install) : null)
                .add(newVersion ? Parts.item("reset", "New version: update", app::update) : null);
    }
}
