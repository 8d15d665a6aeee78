package nonet.tools.site.minify;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** TeaVM keeps all text in one table and refers to it by number. The text in place packs smaller than the numbers. */
final class StringPool {
    private static final String PIECE = "\"(?:[^\"\\\\]++|\\\\.)*+\"";

    /** A long text is written in pieces, with plus signs between. */
    private static final String LITERAL = PIECE + "(?:\\s*+\\+\\s*+" + PIECE + ")*+";

    private static final Pattern TABLE = Pattern.compile("\\$rt_stringPool\\(\\[((?:" + LITERAL + "|[,\\s])*+)]\\);");
    private static final Pattern USE = Pattern.compile("\\$rt_s\\((\\d+)\\)");
    private static final String BY_NUMBER = "$rt_s = index => $rt_stringPool_instance[index]";

    /** As in Java, each use of a literal gives the same object. */
    private static final String BY_TEXT = "$rt_texts = new Map(), $rt_s = text => $rt_texts.get(text)"
            + " || $rt_texts.set(text, $rt_intern($rt_str(text))).get(text)";

    private final List<String> literals;
    private final String code;

    StringPool(String script) {
        Matcher table = TABLE.matcher(script);
        if (!table.find() || !script.contains(BY_NUMBER)) {
            throw new IllegalStateException("this version of TeaVM writes its strings in a way that is not known here");
        }
        literals = Pattern.compile(LITERAL)
                .matcher(table.group(1))
                .results()
                .map(MatchResult::group)
                .toList();
        code = table.replaceFirst(Matcher.quoteReplacement("$rt_stringClassInit();"));
    }

    String codeAlone() {
        return code;
    }

    String inlineInto(String changedCode) {
        return USE.matcher(changedCode.replace(BY_NUMBER, BY_TEXT))
                .replaceAll(
                        use -> Matcher.quoteReplacement("$rt_s(" + literals.get(Integer.parseInt(use.group(1))) + ")"));
    }
}
