package nonet.web.present;

import static nonet.web.markup.Node.el;

import nonet.web.app.App;
import nonet.web.markup.Node;
import nonet.web.present.home.BackupView;
import nonet.web.present.parts.Parts;

/** What an unexpected exception leaves on the screen. It reads no game state, since that may be what is at fault. */
public final class CrashView {
    private CrashView() {}

    public static Node render(App app) {
        String saved = app.vault().isBehind()
                ? "Your latest play is not saved on this device, so save a backup before you reload."
                : "Your progress is saved up to your last move.";
        Node actions = el("div", "actions")
                .add(BackupView.saveButton(app))
                .add(Parts.primary("Reload", app.device()::reload).focus());
        Node words = el("div", "body").role("alert").say("h1", "Something went wrong");
        return el("div")
                .key("crash")
                .add(el("main", "page crash").add(words.say("p", saved)).add(actions));
    }
}
