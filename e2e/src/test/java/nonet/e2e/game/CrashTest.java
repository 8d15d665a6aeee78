package nonet.e2e.game;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nonet.e2e.game.Puzzles.EASY;
import static nonet.e2e.game.Sights.assertCell;
import static nonet.e2e.game.Steps.saveBackup;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import nonet.e2e.harness.App;
import nonet.e2e.harness.Visitor;
import org.junit.jupiter.api.Test;

class CrashTest extends PlayerTest {
    @Test
    void anUnexpectedExceptionOffersABackupAndAReloadThatBringsTheGameBack() {
        Visitor visitor = player();
        visitor.expectFault("broken on purpose");
        App app = openBoard(visitor, EASY).select("r1c3");
        app.cell("r1c3").evaluate("cell => { cell.setAttribute = () => { throw new Error('broken on purpose'); }; }");

        app.press("1");

        assertThat(app.page().getByRole(AriaRole.ALERT)).containsText("Something went wrong");
        assertThat(app.button("Reload")).isFocused();
        assertThat(saveBackup(app)).content().contains(EASY);
        assertCell(app.tap("Reload"), "r1c3", "1, entered");
    }
}
