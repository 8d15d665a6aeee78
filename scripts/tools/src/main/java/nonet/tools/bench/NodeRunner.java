package nonet.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A Node process that holds engine.mjs, and the peers once they are asked for. */
final class NodeRunner implements Runner, AutoCloseable {
    private final Process process;
    private final BufferedWriter requests;
    private final BufferedReader answers;

    NodeRunner(Path root) throws IOException {
        process = new ProcessBuilder(
                        "node",
                        "--expose-gc",
                        root.resolve("scripts/tools/src/main/node/bench-driver.mjs")
                                .toString(),
                        root.resolve("web/target/engine.mjs").toString(),
                        root.resolve("target/bench").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = process.outputWriter(UTF_8);
        answers = process.inputReader(UTF_8);
    }

    @Override
    public double time(Task task, List<String> inputs) throws IOException {
        return Double.parseDouble(ask(task.id + "\t" + String.join("\t", inputs)));
    }

    String version() throws IOException {
        return ask("version");
    }

    /** Returns the memory in use after a full collection. */
    double keptBytes() throws IOException {
        return Double.parseDouble(ask("kept-bytes"));
    }

    /** Returns the most memory that was in use after any task, garbage included. */
    double peakBytes() throws IOException {
        return Double.parseDouble(ask("peak-bytes"));
    }

    private String ask(String request) throws IOException {
        requests.write(request + "\n");
        requests.flush();
        String answer = answers.readLine();
        if (answer == null) {
            throw new IOException("Node stopped, for the reason above");
        }
        return answer;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
