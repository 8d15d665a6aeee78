package nonet.tools.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.tools.site.minify.Minifier;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the web module's entry points to JavaScript with TeaVM, each only when a class that it uses changed. */
final class ScriptCompiler implements AutoCloseable {
    /** TeaVM's output begins by declaring what it exports. */
    private static final Pattern EXPORTS = Pattern.compile("var ([\\w, ]+);");

    private final List<File> classPath;
    private final URLClassLoader loader;
    private final Path folder;
    private final boolean readable;

    ScriptCompiler(List<File> classPath, Path folder, boolean readable) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toURI().toURL();
        }
        this.classPath = classPath;
        this.loader = new URLClassLoader(urls, ScriptCompiler.class.getClassLoader());
        this.folder = folder;
        this.readable = readable;
    }

    String compile(Script script) throws IOException {
        String classes = ClassClosure.fingerprint(loader, script.mainClass, ScriptCompiler.class.getName());
        List<String> libraries = classPath.stream().map(File::getName).toList();
        String code = cached(script.fileName, libraries + classes, () -> runTeaVm(script));
        return finish(script, readable ? code : minify(script, code));
    }

    private String minify(Script script, String code) throws IOException {
        String inputs = Sha256.brief(code.getBytes(UTF_8)) + ClassClosure.fingerprint(loader, Minifier.class.getName());
        return cached("min." + script.fileName, inputs, () -> Minifier.minify(code));
    }

    private String cached(String fileName, String inputs, Work work) throws IOException {
        Path output = folder.resolve(fileName);
        Path record = folder.resolve(fileName + ".inputs");
        if (!Files.exists(output)
                || !Files.exists(record)
                || !Files.readString(record).equals(inputs)) {
            System.err.println("Making " + fileName + "...");
            Files.deleteIfExists(record);
            Files.writeString(output, work.run());
            Files.writeString(record, inputs);
        }
        return Files.readString(output);
    }

    private interface Work {
        String run() throws IOException;
    }

    /** A script's names stay inside a function, so that the page and the engine can share one window. */
    private static String finish(Script script, String code) {
        if (!script.isModule()) {
            return "(function(){" + code + "\nmain()})();\n";
        }
        Matcher exports = EXPORTS.matcher(code);
        if (!exports.find()) {
            throw new BuildFailure(script.mainClass + " exports nothing.");
        }
        return code + "\nexport{" + exports.group(1) + "};\n";
    }

    private String runTeaVm(Script script) throws IOException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(loader);
        tool.setClassPath(classPath);
        tool.setMainClass(script.mainClass);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(script.fileName);
        tool.setJsModuleType(JSModuleType.NONE);
        tool.setStrict(script.isStrict());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(false);
        tool.setAssertionsRemoved(true);
        try {
            tool.generate();
        } catch (TeaVMToolException e) {
            throw new IllegalStateException("TeaVM crashed on " + script.mainClass, e);
        }
        if (!tool.getProblemProvider().getProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new BuildFailure("TeaVM could not compile " + script.mainClass + ", for the reasons above.");
        }
        return Files.readString(folder.resolve(script.fileName));
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
