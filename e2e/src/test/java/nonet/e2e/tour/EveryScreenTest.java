package nonet.e2e.tour;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import nonet.e2e.harness.App;
import nonet.e2e.harness.BrowserTest;
import nonet.e2e.harness.Device;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryScreenTest extends BrowserTest {
    private final List<String> faults = new ArrayList<>();

    /** While working on a screen, {@code -Dscenes=play,menu} checks only those. */
    static List<Scene> scenes() {
        String names = System.getProperty("scenes");
        return Scenes.named(names == null ? List.of() : List.of(names.split(",")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scenes")
    void passesAxeInBothThemesAndFitsEveryDevice(Scene scene) {
        App app = scene.reach(visitor(Device.PHONE));
        View view = new View(app);
        for (ColorScheme theme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            view.in(theme);
            note(theme.toString(), app.axeViolations());
        }
        for (Device device : Device.values()) {
            note(device.label(), view.on(device).withSafeAreaOf(device).layoutFaults());
        }
        for (Device device : List.of(Device.SMALL_PHONE, Device.DESKTOP)) {
            note(
                    device.label() + " at 200% text",
                    view.on(device).withTextAt(200).layoutFaults());
        }
        assertThat(faults).as(scene.name()).isEmpty();
    }

    private void note(String where, List<String> found) {
        found.forEach(fault -> faults.add(where + ": " + fault));
    }
}
