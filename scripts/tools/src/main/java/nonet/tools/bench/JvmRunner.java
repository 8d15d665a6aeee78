package nonet.tools.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import nonet.engine.coach.Coach;
import nonet.engine.coach.Hint;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Candidates;
import nonet.engine.puzzle.Generator;
import nonet.engine.puzzle.Level;
import nonet.engine.puzzle.Rater;
import nonet.engine.search.Solver;

/** The engine in this JVM. */
final class JvmRunner implements Runner {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Solver solver = new Solver();

    @Override
    public double time(Task task, List<String> inputs) {
        long start = threads.getCurrentThreadCpuTime();
        for (String input : inputs) {
            if (!succeeds(task, input)) {
                throw new IllegalStateException(task.id + " gave a wrong answer for " + input);
            }
        }
        return (threads.getCurrentThreadCpuTime() - start) / 1e3;
    }

    private boolean succeeds(Task task, String input) {
        return switch (task) {
            case COUNT -> solver.count(Grid.parse(input), 2) == 1;
            case RATE -> !Rater.rate(Grid.parse(input)).steps().isEmpty();
            case HINT -> {
                Hint.Path path = Coach.easiestPath(Candidates.of(Grid.parse(input)));
                yield path == null || !path.deductions().isEmpty();
            }
            case GENERATE -> {
                int space = input.indexOf(' ');
                Level level = Level.ofId(input.substring(0, space));
                int seed = Integer.parseInt(input.substring(space + 1));
                yield Generator.generate(level, seed).level() == level;
            }
            case PEER_SOLVE, PEER_GENERATE -> throw new IllegalArgumentException("the peers run only in Node");
        };
    }
}
