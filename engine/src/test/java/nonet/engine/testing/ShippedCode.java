package nonet.engine.testing;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.stream.Stream;

/** Rules for all code that TeaVM compiles: no JDK call that bloats the script, or behaves otherwise in a browser. */
public final class ShippedCode {
    @ArchTest
    static final ArchRule usesNoHeavyPackage = noClasses()
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                    "java.util.stream..", "java.util.regex..", "java.time..", "java.text..", "java.security.."))
            .because("each adds from 4 to 66 KB to the gzipped script, or does not compile");

    @ArchTest
    static final ArchRule callsNothingHeavy = ban(
            "each pulls in a formatter, regular expressions, streams or Unicode tables",
            "String\\.(format|formatted|split|matches|replaceAll|replaceFirst|lines|chars|codePoints)\\(.*",
            "String\\.(toLowerCase|toUpperCase|strip\\w*)\\(.*",
            "Character\\.(isDigit|isLetter\\w*|isAlphabetic|is\\w+Case|to\\w+Case|getType|getNumericValue)\\(.*",
            "(Formatter|Scanner|HexFormat|Calendar|TimeZone)\\..*",
            ".*\\.(stream|parallelStream)\\(.*");

    @ArchTest
    static final ArchRule turnsNoFractionIntoText = ban(
            "that adds 11 KB to the gzipped script",
            "(Double|Float)\\.(toString|parse\\w+)\\(.*",
            "(String\\.valueOf|StringBuilder\\.append)\\((double|float)\\)");

    @ArchTest
    static final ArchRule callsNothingThatDiffersInABrowser = ban(
            "a seed must give the same puzzle on the JVM and in every browser",
            "(Random|SplittableRandom|ThreadLocalRandom)\\..*",
            "Collections\\.shuffle\\(.*",
            "(HashMap|HashSet|Hashtable|IdentityHashMap)\\..*",
            "(Map|Set)\\.(of|ofEntries|copyOf)\\(.*");

    @ArchTest
    static final ArchRule looksUpNoEnumByReflection = noClasses()
            .should()
            .accessTargetWhere(describe("EnumSet, EnumMap or an enum's valueOf", ShippedCode::isEnumLookUp))
            .because("they can crash the TeaVM compiler");

    private ShippedCode() {}

    /** Each pattern is matched against a JDK call written like {@code String.valueOf(double)}. */
    private static ArchRule ban(String reason, String... patterns) {
        return noClasses()
                .should()
                .accessTargetWhere(describe(
                        "a banned JDK call",
                        access -> access.getTargetOwner().getPackageName().startsWith("java.")
                                && Stream.of(patterns).anyMatch(withoutPackage(access)::matches)))
                .because(reason);
    }

    private static String withoutPackage(JavaAccess<?> access) {
        String packageName = access.getTargetOwner().getPackageName();
        return access.getTarget().getFullName().substring(packageName.length() + 1);
    }

    private static boolean isEnumLookUp(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        boolean writtenByJavac =
                access.getOriginOwner().isEnum() && access.getOrigin().getName().equals("valueOf");
        boolean valueOf = owner.isAssignableTo(Enum.class) && access.getName().equals("valueOf");
        return owner.getName().matches("java\\.util\\.Enum(Set|Map)") || (valueOf && !writtenByJavac);
    }
}
