package nonet.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.junit.ArchTests;
import com.tngtech.archunit.lang.ArchRule;
import nonet.engine.testing.ShippedCode;

@AnalyzeClasses(packages = "nonet.web", importOptions = DoNotIncludeTests.class)
class WebArchitectureTest {
    private static final String APP = "nonet.web.app..";
    private static final String PRESENT = "nonet.web.present..";
    private static final String WORKER = "nonet.web.worker..";
    private static final String DOM = "nonet.web.dom..";
    private static final String BROWSER = "nonet.web.browser..";
    private static final String MAIN = "nonet.web.main..";

    @ArchTest
    static final ArchTests shippedCode = ArchTests.in(ShippedCode.class);

    @ArchTest
    static final ArchRule onlyTheOuterPackagesTouchTheBrowser = noClasses()
            .that()
            .resideOutsideOfPackages(DOM, BROWSER, MAIN)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.teavm..", DOM, BROWSER, MAIN)
            .because("the rest is tested on the JVM")
            .allowEmptyShould(true);

    @ArchTest
    static final ArchRule theAppKnowsNothingBuiltOnIt = noClasses()
            .that()
            .resideInAPackage(APP)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(PRESENT, WORKER, DOM, BROWSER, MAIN)
            .allowEmptyShould(true);

    @ArchTest
    static final ArchRule nothingUsesAnEntryPoint = noClasses()
            .that()
            .resideOutsideOfPackage(MAIN)
            .should()
            .dependOnClassesThat()
            .resideInAPackage(MAIN);
}
