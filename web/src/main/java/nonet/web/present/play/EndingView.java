package nonet.web.present.play;

import static nonet.web.markup.Node.el;

import nonet.engine.game.Game;
import nonet.engine.game.Game.Status;
import nonet.engine.puzzle.Level;
import nonet.web.app.App;
import nonet.web.app.play.Launcher;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import nonet.web.present.coach.CoachLinks;
import nonet.web.present.learn.LearnLinks;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.Words;

/** The end of a game: the dialog, and the card that stays under the board once that is put aside. */
public final class EndingView {
    private static final int CONFETTI = 28;

    private EndingView() {}

    public static Layout layout(App app, Play play) {
        Game game = play.game();
        Layout layout = Layout.page(title(game));
        if (game.status() == Status.WON) {
            layout.body.add(confetti()).say("p", game.isClean() ? "A clean solve. Well done!" : "Well done!");
            layout.body.add(
                    game.attempt() == Game.Attempt.FIRST ? null : Parts.note("A second try sets no best time."));
            layout.body
                    .add(figures(game))
                    .add(Parts.note("Puzzle " + game.puzzle().id()));
        } else if (game.status() == Status.LOST) {
            layout.body.say("p", "This game had one life, and a wrong entry ended it.");
        } else {
            layout.body.say(
                    "p", "The countdown of " + Words.count(game.rules().countdownMinutes(), "minute") + " ran out.");
        }
        layout.body.add(el("div", "links sudden")
                .add(game.status() == Status.LOST ? CoachLinks.offer(app, play) : null)
                .add(LearnLinks.review(app, play.saved().key()))
                .add(Parts.link("See the grid", app.screens()::back)));
        layout.foot.mark("sudden", true).add(actions(app, play, true));
        return layout;
    }

    static Node card(App app, Play play) {
        Game game = play.game();
        boolean won = game.status() == Status.WON;
        Node top = el("div", "bar")
                .say("h2", won ? "Solved" : title(game))
                .add(LearnLinks.review(app, play.saved().key()));
        return el("div", "panel").add(top).add(won ? figures(game) : null).add(actions(app, play, false));
    }

    private static String title(Game game) {
        return game.status() == Status.WON ? "You won" : game.status() == Status.LOST ? "Out of luck" : "Time's up";
    }

    private static Node figures(Game game) {
        int undone = game.mistakesEver() - game.board().mistakes();
        return el("dl", "figures")
                .add(Parts.figure("Time", Words.time(game.millis() / 1000)))
                .add(Parts.figure("Mistakes", game.board().mistakes() + (undone > 0 ? " (" + undone + " undone)" : "")))
                .add(Parts.figure("Hints", "" + game.hints().used()));
    }

    private static Node actions(App app, Play play, boolean focused) {
        Status status = play.game().status();
        Node other = status == Status.WON
                ? Parts.secondary("Home", app.screens()::home)
                : Parts.secondary(status == Status.LOST ? "Play again" : "Restart", play::reset);
        Level level = play.game().puzzle().level();
        Node next = Parts.primary("New puzzle", () -> {
            if (Launcher.LEVELS.contains(level)) {
                app.launcher().newGame(level);
            } else {
                app.screens().open(new NewGameSheet(app, Level.MASTER));
            }
        });
        return el("div", "actions").add(other).add(focused ? next.focus() : next);
    }

    private static Node confetti() {
        Node confetti = el("div", "confetti");
        for (int i = 0; i < CONFETTI; i++) {
            confetti.add(el("i").attr("style", "--x:" + i * 100 / CONFETTI + ";--wait:" + i * 11 % 17));
        }
        return confetti;
    }
}
