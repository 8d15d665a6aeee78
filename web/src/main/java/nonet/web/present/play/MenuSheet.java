package nonet.web.present.play;

import static nonet.web.markup.Node.el;

import nonet.engine.game.Action.Simple;
import nonet.web.app.App;
import nonet.web.app.Screen;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import nonet.web.present.bring.BringLinks;
import nonet.web.present.coach.CoachLinks;
import nonet.web.present.home.AppItems;
import nonet.web.present.home.SettingsView;
import nonet.web.present.home.StatisticsView;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.Sheet;

/** The game's menu. */
record MenuSheet(App app, Play play) implements Sheet {
    @Override
    public Layout layout() {
        Layout layout = Layout.page("Menu");
        Node allNotes = Parts.item("notes", "Add all notes", () -> {
            app.screens().back();
            play.dispatch(Simple.ADD_ALL_NOTES);
        });
        Node items = el("div", "list menu")
                .add(Parts.item("home", "Home", app.screens()::home).focus())
                .add(opens(
                        "plus",
                        "New game",
                        new NewGameSheet(app, play.game().puzzle().level())))
                .add(play.canReset() ? Parts.item("reset", "Reset board", play::askToReset) : null)
                .add(play.game().isOver() || play.isPaused() ? null : allNotes)
                .add(CoachLinks.menuItem(app, play))
                .add(BringLinks.menuItem(app, play))
                .add(opens("chart", "Statistics", new StatisticsView(app)))
                .add(opens("settings", "Settings", new SettingsView(app)));
        layout.body.add(AppItems.addTo(items, app));
        return layout;
    }

    private Node opens(String icon, String name, Screen screen) {
        return Parts.item(icon, name, () -> app.screens().open(screen));
    }
}
