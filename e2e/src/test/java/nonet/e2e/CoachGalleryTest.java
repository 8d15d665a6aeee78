package nonet.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static nonet.e2e.CoachTest.panel;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import java.util.Locale;
import nonet.e2e.harness.App;
import nonet.e2e.harness.BrowserTest;
import nonet.e2e.harness.Device;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Steps through one explanation of each family. {@code -Dnonet.gallery=true} also saves pictures, to read them over. */
class CoachGalleryTest extends BrowserTest {
    private static final IsInViewportOptions WHOLE = new IsInViewportOptions().setRatio(1);

    @ParameterizedTest
    @CsvFileSource(resources = "coach-families.csv")
    void theWordsAndTheWholeBoardShowTogetherOnTheSmallestPhone(String technique, String grid) {
        App app = visitor(Device.TINY_PHONE).open("?puzzle=" + grid).tap("Hint");
        assertThat(panel(app).locator("h2")).containsText(technique);

        for (int page = 2; !panel(app).innerText().contains(" So "); page++) {
            app.press("Enter");
            assertThat(panel(app).locator("small")).containsText(page + " of");
        }

        assertThat(app.board()).isInViewport(WHOLE);
        assertThat(panel(app)).isInViewport(WHOLE);
        if (Boolean.getBoolean("nonet.gallery")) {
            photograph(app, technique.replace(' ', '-'));
        }
    }

    private static void photograph(App app, String technique) {
        for (Device device : List.of(Device.TINY_PHONE, Device.PHONE)) {
            for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
                app.page().setViewportSize(device.width, device.height);
                app.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
                app.screenshot(String.join("-", "coach", device.label(), scheme.name(), technique)
                        .toLowerCase(Locale.ROOT));
            }
        }
    }
}
