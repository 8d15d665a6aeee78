package nonet.tools.site.minify;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CompilerOptions.LanguageMode;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.util.List;
import java.util.logging.Level;

/**
 * Takes a script that TeaVM wrote with readable names and no module system. A few passes that know TeaVM's layout come
 * first, and the Closure Compiler does the rest. The script's exports keep their names.
 */
public final class Minifier {
    private Minifier() {}

    public static String minify(String script) {
        // With the program's own text set aside, no pass can mistake a string for code.
        StringPool strings = new StringPool(script);
        String code = ClassTable.prune(strings.codeAlone());
        code = MemberNames.shorten(code);
        code = declareWithVar(code);
        return runClosureCompiler(strings.inlineInto(code));
    }

    /** At the top of the script or of a method, "let" means the same as "var", which Closure can merge and move. */
    private static String declareWithVar(String code) {
        return code.replaceAll("(?m)^( {4}| {4}\\S.* => \\{\n {8})let ", "$1var ");
    }

    private static String runClosureCompiler(String code) {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguageIn(LanguageMode.ECMASCRIPT_2020);
        options.setLanguageOut(LanguageMode.NO_TRANSPILE);
        options.setEmitUseStrict(true);
        options.setLineLengthThreshold(Integer.MAX_VALUE);
        Compiler.setLoggingLevel(Level.SEVERE);
        Compiler compiler = new Compiler(System.err);
        Result result = compiler.compile(List.of(), List.of(SourceFile.fromCode("script.js", code)), options);
        if (!result.success) {
            throw new IllegalStateException("the Closure Compiler refused the script: " + result.errors);
        }
        return compiler.toSource();
    }
}
