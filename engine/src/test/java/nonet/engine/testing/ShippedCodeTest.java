package nonet.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShippedCodeTest {
    private final JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);

    @Test
    void eachBanCatchesItsCall() {
        assertThat(reportOf(ShippedCode.usesNoHeavyPackage)).contains("LocalDate.of");
        assertThat(reportOf(ShippedCode.callsNothingHeavy)).contains("String.strip()");
        assertThat(reportOf(ShippedCode.turnsNoFractionIntoText)).contains("String.valueOf(double)");
        assertThat(reportOf(ShippedCode.callsNothingThatDiffersInABrowser)).contains("HashMap.<init>");
        assertThat(reportOf(ShippedCode.looksUpNoEnumByReflection)).contains("State.valueOf");
    }

    private String reportOf(ArchRule rule) {
        return rule.evaluate(offender).getFailureReport().toString();
    }

    static final class Offender {
        List<Object> all(String text) {
            return List.of(
                    LocalDate.of(2026, 1, 1),
                    text.strip(),
                    String.valueOf(0.5),
                    new HashMap<String, String>(),
                    Thread.State.valueOf(text));
        }
    }
}
