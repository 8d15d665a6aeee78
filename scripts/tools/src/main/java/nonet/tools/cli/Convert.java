package nonet.tools.cli;

import nonet.engine.format.Diagram;
import nonet.engine.format.Format;
import nonet.engine.format.Reading;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        header = "Write each puzzle in another format.",
        description = "Entries and notes are kept. An empty line parts puzzles that take several lines.")
final class Convert extends ReadingCommand {
    @Option(names = "--to", required = true, paramLabel = "FORMAT", description = "line, grid or sdx.")
    Format format = Format.LINE;

    @Option(names = "--givens", description = "Write the givens alone, without entries and notes.")
    boolean givensOnly;

    private boolean first = true;

    Convert(Console console) {
        super(console);
    }

    /** Returns the diagram's text, set off from the one before it where the format needs that. */
    static String item(Format format, Diagram diagram, boolean first) {
        return (first || format == Format.LINE ? "" : "\n") + format.write(diagram);
    }

    @Override
    void accept(Reading.Found found) {
        Diagram diagram = found.diagram();
        console.print(item(format, givensOnly ? Diagram.of(diagram.givens()) : diagram, first));
        first = false;
    }
}
