package nonet.web.present.play;

import static nonet.web.markup.Node.el;

import nonet.engine.save.SavedGame;
import nonet.web.app.App;
import nonet.web.app.play.Confirm;
import nonet.web.app.play.Confirm.Question;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.Words;

/** The question that comes before progress is discarded. The safe answer has the focus. */
public final class ConfirmView {
    private ConfirmView() {}

    public static Layout layout(App app, Confirm confirm) {
        boolean reset = confirm.question() == Question.RESET;
        Layout layout = Layout.page(reset ? "Reset the board?" : "Start a new game?");
        layout.body.say(
                "p",
                reset
                        ? "Your entries, notes, mistakes and time will be cleared. The puzzle stays the same."
                        : warning(confirm.atStake()));
        layout.foot.add(el("div", "actions")
                .add(Parts.secondary("Cancel", app.screens()::back).focus())
                .add(Parts.primary(reset ? "Reset" : "Start new game", () -> {
                    app.screens().back();
                    confirm.proceed().run();
                })));
        return layout;
    }

    static String warning(SavedGame atStake) {
        return "This replaces your game in progress ("
                + Words.level(atStake.game().puzzle().level()) + ", "
                + Words.time(atStake.game().millis() / 1000) + ").";
    }
}
