package nonet.web.present.play;

import nonet.engine.progress.Source;
import nonet.engine.puzzle.Level;
import nonet.engine.save.SavedGame;
import nonet.web.app.App;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.LevelList;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.Sheet;

/** The level picker. It says what a new game would replace, so it is itself the one question asked. */
record NewGameSheet(App app, Level current) implements Sheet {
    @Override
    public Layout layout() {
        Layout layout = Layout.page("New game");
        SavedGame atStake = app.games().inPlaceOf(Source.GENERATED);
        if (atStake != null) {
            layout.body.say("p", ConfirmView.warning(atStake));
        }
        layout.body
                .add(app.settings().countdownMinutes() == 0 ? null : Parts.note(LevelList.heading(app)))
                .add(LevelList.render(app, current, app.launcher()::replaceWith));
        return layout;
    }
}
