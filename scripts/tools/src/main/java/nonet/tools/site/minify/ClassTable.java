package nonet.tools.site.minify;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Trims TeaVM's table of classes, whose rows read: class, name, parent, interfaces, flags, outer, initializer, methods. */
final class ClassTable {
    private static final Pattern WORD = Pattern.compile("[\\w$]+");
    private static final Pattern INITIALIZER = Pattern.compile(", \\(\\) => [\\w$]+_\\$callClinit\\(\\), ");
    private static final Pattern BARE_ROW =
            Pattern.compile("(?m)^ {4}([\\w$]+), 0, [\\w$]+, \\[[^]]*], \\d+, 0, 0, 0,\n");
    private static final Pattern BARE_CLASS =
            Pattern.compile("(?<![\\w$])([\\w$]++) = \\$rt_classWithoutFields\\([\\w$]*\\)");

    private ClassTable() {}

    static String prune(String code) {
        // Only reflection starts an initializer through the table; all other code calls it by name.
        boolean reflects = code.replace("m.clinit = ", "").contains(".clinit");
        return withoutUnusedClasses(reflects ? code : INITIALIZER.matcher(code).replaceAll(", 0, "));
    }

    /** A class that is named only by its declaration and its row, as one with only static methods is, can go. */
    private static String withoutUnusedClasses(String code) {
        Map<String, Long> mentions = WORD.matcher(code).results().collect(groupingBy(MatchResult::group, counting()));
        Set<String> unused = BARE_ROW.matcher(code)
                .results()
                .map(row -> row.group(1))
                .filter(name -> mentions.getOrDefault(name, 0L) == 2)
                .collect(toSet());
        if (unused.isEmpty()) {
            return code;
        }
        String fewer = replace(BARE_ROW, code, unused, "");
        return withoutUnusedClasses(replace(BARE_CLASS, fewer, unused, "$1 = 0"));
    }

    private static String replace(Pattern pattern, String code, Set<String> classes, String replacement) {
        return pattern.matcher(code).replaceAll(match -> classes.contains(match.group(1)) ? replacement : "$0");
    }
}
