package nonet.tools.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nonet.engine.logic.Technique;
import nonet.engine.logic.Tier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The work of {@code scripts/practice-set}: writes the source file that holds the shipped positions. */
@Command(name = "practice-set")
final class PracticeSet implements Callable<Integer> {
    private static final String FILE = "engine/src/main/java/nonet/engine/coach/practice/Positions.java";
    private static final String SOURCE = """
            package nonet.engine.coach.practice;

            /** The practice set. {@code scripts/practice-set} writes this file. */
            final class Positions {
                /** Each line has a technique, the digits, and the row, column and digit of each note struck so far. */
                static final String LINES = \"""
            %s            \""";

                private Positions() {}
            }
            """;

    @Option(names = "--puzzles", paramLabel = "N")
    private int puzzles = 300_000;

    @Option(names = "--out", paramLabel = "FILE")
    private Path out = Path.of(System.getProperty("nonet.root", ""), FILE);

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        return new CommandLine(new PracticeSet()).execute(args);
    }

    @Override
    public Integer call() throws IOException {
        Miner miner = new Miner();
        int mined = miner.mine(puzzles);
        StringBuilder lines = new StringBuilder();
        for (Technique technique : Technique.values()) {
            // Only the hardest known puzzles need trial, but it works anywhere, so it borrows from the rung below.
            List<Sample> samples =
                    miner.samples(technique == Technique.TRIAL ? Technique.DYNAMIC_FORCING_CHAIN : technique);
            if (samples.isEmpty()) {
                System.err.println("practice-set: " + puzzles + " puzzles gave no position for " + technique.id()
                        + ", so nothing was written. Try more --puzzles.");
                return 1;
            }
            int kept = Math.min(samples.size(), technique.isHarderThan(Tier.HARD.ceiling()) ? 3 : 4);
            for (int i = 0; i < kept; i++) {
                // Spreading over the pool brings in the variants, after the plainest case for the lesson.
                lines.append("            %s %s\n"
                        .formatted(
                                technique.id(),
                                samples.get(i * samples.size() / kept).text()));
            }
        }
        Files.writeString(out, SOURCE.formatted(lines));
        System.out.println(
                "Wrote " + lines.toString().lines().count() + " positions from " + mined + " puzzles to " + out);
        return 0;
    }
}
