package nonet.tools.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nonet.tools.bench.Runner.Task;

/** The times that one runner takes for one task, in microseconds. */
final class Times {
    private final Runner runner;
    private final Task task;
    private final List<Double> batches = new ArrayList<>();
    private int inputs;

    Times(Runner runner, Task task) {
        this.runner = runner;
        this.task = task;
    }

    /** Runs a batch without counting it, so that the code is compiled before it is timed. */
    void warmUp(List<String> batch) throws IOException {
        runner.time(task, batch);
    }

    void measure(List<String> batch) throws IOException {
        batches.add(runner.time(task, batch));
        inputs += batch.size();
    }

    /** Returns the mean time for one input. */
    double mean() {
        return batches.stream().mapToDouble(Double::doubleValue).sum() / inputs;
    }

    /** Returns the time of the middle batch. */
    double median() {
        List<Double> sorted = batches.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** Returns the time of the slowest batch. */
    double slowest() {
        return batches.stream().mapToDouble(Double::doubleValue).max().orElseThrow();
    }
}
