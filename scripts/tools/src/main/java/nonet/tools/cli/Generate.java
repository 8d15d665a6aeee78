package nonet.tools.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import nonet.engine.format.Diagram;
import nonet.engine.format.Format;
import nonet.engine.puzzle.Generator;
import nonet.engine.puzzle.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "generate",
        header = "Make new puzzles.",
        description = "A level and seed give the same puzzle as ?seed= does on the page.")
final class Generate implements Callable<Integer> {
    static final String LEVELS = "easy (the default), medium, hard, expert or master.";

    @Option(names = "--level", paramLabel = "LEVEL", description = LEVELS)
    Level level = Level.EASY;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first puzzle's seed; the next has N+1, and so on. By default it is random.")
    int seed = ThreadLocalRandom.current().nextInt();

    @Option(names = "--count", paramLabel = "N", converter = Count.class, description = "How many; 1 by default.")
    int count = 1;

    @Option(names = "--to", paramLabel = "FORMAT", description = "line (the default), grid or sdx.")
    Format format = Format.LINE;

    private final Console console;

    Generate(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        return console.run(() -> {
            for (int i = 0; i < count; i++) {
                Diagram diagram = Diagram.of(Generator.generate(level, seed + i).givens());
                console.print(Convert.item(format, diagram, i == 0));
                int done = i + 1;
                console.tick(() -> done + " of " + count + " puzzles");
            }
        });
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String word) {
            if (!word.matches("0*[1-9][0-9]{0,8}")) {
                throw new TypeConversionException("'" + word + "' is not a whole number from 1 to 999999999");
            }
            return Integer.valueOf(word);
        }
    }
}
