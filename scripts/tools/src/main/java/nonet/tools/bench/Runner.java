package nonet.tools.bench;

import java.io.IOException;
import java.util.List;

/** Somewhere that work can be timed. */
interface Runner {
    /** What can be timed. The inputs are grids, except that generating takes "LEVEL SEED", and the peer just a seed. */
    enum Task {
        COUNT("count"),
        GENERATE("generate"),
        RATE("rate"),
        HINT("hint"),
        PEER_SOLVE("peer-solve"),
        PEER_GENERATE("peer-generate");

        final String id;

        Task(String id) {
            this.id = id;
        }
    }

    /** Does the task on each input, and returns the processor time for them all, in microseconds. */
    double time(Task task, List<String> inputs) throws IOException;
}
