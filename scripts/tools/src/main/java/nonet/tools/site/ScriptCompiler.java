package nonet.tools.site;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** Compiles the web module's entry points to JavaScript with TeaVM, each only when a class that it uses changed. */
final class ScriptCompiler implements AutoCloseable {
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
        Path output = folder.resolve(script.fileName);
        Path record = folder.resolve(script.fileName + ".inputs");
        String inputs = classPath + "\n" + readable + "\n"
                + ClassClosure.fingerprint(loader, script.mainClass, ScriptCompiler.class.getName());
        if (Files.exists(output)
                && Files.exists(record)
                && Files.readString(record).equals(inputs)) {
            return Files.readString(output);
        }
        System.err.println("Compiling " + script.fileName + "...");
        Files.deleteIfExists(record);
        runTeaVm(script);
        String code = Files.readString(output);
        if (!script.isModule()) {
            code = selfStarting(code);
        }
        Files.writeString(output, code);
        Files.writeString(record, inputs);
        return code;
    }

    /** The function keeps every name private, so the page and the engine can share one window. */
    private static String selfStarting(String code) {
        return "(function(){" + code + "\nmain();})();\n";
    }

    private void runTeaVm(Script script) {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(loader);
        tool.setClassPath(classPath);
        tool.setMainClass(script.mainClass);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(script.fileName);
        tool.setJsModuleType(script.isModule() ? JSModuleType.ES2015 : JSModuleType.NONE);
        tool.setStrict(script.isStrict());
        tool.setOptimizationLevel(script.optimization());
        tool.setObfuscated(!readable);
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
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
