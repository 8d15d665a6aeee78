package nonet.e2e.game;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nonet.e2e.game.Puzzles.EASY;
import static nonet.e2e.game.Puzzles.ONE_MOVE_LEFT;
import static nonet.e2e.game.Sights.figure;
import static nonet.e2e.game.Steps.letSecondsPass;
import static nonet.e2e.game.Steps.win;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import nonet.e2e.harness.App;
import org.junit.jupiter.api.Test;

class EndingTest extends PlayerTest {
    @Test
    void aWinShowsItsFiguresAndCanBePutAsideToSeeAFrozenGrid() {
        App app = play(EASY).enter("r1c3", 7).press("1");
        letSecondsPass(app, 12);
        win(app);
        assertThat(figure(app, "Time")).hasText("00:12");
        assertThat(figure(app, "Mistakes")).hasText("1");
        assertThat(figure(app, "Hints")).hasText("0");
        assertThat(app.dialog("You won")).containsText("69e8c3298180");
        assertThat(app.dialog("You won")).not().containsText("clean solve");

        app.tap("See the grid").select("r1c3").press("5", "e", "u", "Control+z", "f", "2");
        letSecondsPass(app, 5);

        assertThat(app.grid()).isEqualTo(App.solutionOf(EASY));
        assertThat(app.timer()).hasText("00:12");
    }

    @Test
    void aMistakeThatWasUndoneStillSpoilsACleanSolve() {
        App app = play(ONE_MOVE_LEFT).enter("r9c9", 1).press("u");
        app.reload();

        win(app);

        assertThat(app.dialog("You won")).not().containsText("clean solve");
    }

    @Test
    void confettiFallsUnlessMotionIsReduced() {
        App app = playOnPhone(ONE_MOVE_LEFT);
        Locator confetti = app.page().locator(".confetti");
        win(app);
        assertThat(confetti).isHidden();

        app.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));

        assertThat(confetti).isVisible();
    }
}
