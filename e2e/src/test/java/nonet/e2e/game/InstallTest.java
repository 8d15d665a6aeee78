package nonet.e2e.game;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nonet.e2e.game.Sights.text;
import static org.assertj.core.api.Assertions.assertThat;

import nonet.e2e.harness.App;
import nonet.e2e.harness.Device;
import nonet.e2e.harness.Visitor;
import org.junit.jupiter.api.Test;

class InstallTest extends PlayerTest {
    private static final String EXPLAINER = "Add to Home Screen";

    @Test
    void anIPhoneIsToldHowToInstallUntilThatIsDismissed() {
        App app = iPhone().open("");
        assertThat(text(app, EXPLAINER)).isVisible();

        app.tap("Dismiss");
        assertNoExplainer(app);
        app.reload();
        assertNoExplainer(app);
    }

    @Test
    void theInstalledAppDoesNotExplainInstalling() {
        assertNoExplainer(iPhone().beforeEachPage("navigator.standalone = true").open(""));
    }

    @Test
    void elsewhereAnInstallItemAppearsWhenTheBrowserOffersIt() {
        App app = player().open("");
        assertNoExplainer(app);
        assertThat(app.tap("Settings").button("Install")).isHidden();

        app.page().evaluate("""
                prompts = 0;
                dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt: async () => prompts++}))""");
        app.tap("Install");

        assertThat(app.page().evaluate("prompts")).isEqualTo(1);
        assertThat(app.button("Install")).isHidden();
    }

    private Visitor iPhone() {
        String agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1";
        return stopClock(visitor(Device.PHONE).with(options -> options.setUserAgent(agent)), NOON, "UTC");
    }

    private static void assertNoExplainer(App app) {
        assertThat(app.button("Easy")).isVisible();
        assertThat(text(app, EXPLAINER)).isHidden();
    }
}
