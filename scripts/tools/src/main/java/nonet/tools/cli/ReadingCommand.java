package nonet.tools.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import nonet.engine.format.PuzzleReader;
import nonet.engine.format.Reading;
import picocli.CommandLine.Parameters;

/** A command that streams puzzles from files or standard input, and goes on after a bad puzzle or a bad file. */
abstract class ReadingCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";
    private static final int CHUNK = 1 << 14;

    @Parameters(
            paramLabel = "FILE",
            defaultValue = STANDARD_INPUT,
            description = "Puzzles in any format. Without a file, or for -, standard input.")
    List<String> files = List.of();

    final Console console;

    /** What messages start with: the file's name, or nothing for standard input. */
    private String source = "";

    private long puzzles;
    private long bytesRead;

    ReadingCommand(Console console) {
        this.console = console;
    }

    abstract void accept(Reading.Found found);

    @Override
    public Integer call() {
        return console.run(() -> files.forEach(this::readFile));
    }

    final void complain(Reading.Found found, String message) {
        console.complain(source + "line " + found.line() + ": " + message);
    }

    private void readFile(String name) {
        boolean standard = name.equals(STANDARD_INPUT);
        source = standard ? "" : name + ": ";
        File file = new File(name);
        try (InputStream in = standard ? console.in() : new FileInputStream(file)) {
            read(in, standard ? 0 : file.length());
        } catch (IOException e) {
            String reason = file.isDirectory() ? "this is a folder, not a file" : "cannot be read: " + e.getMessage();
            console.complain(source + (standard || file.exists() ? reason : "no such file"));
        }
    }

    private void read(InputStream in, long size) throws IOException {
        PuzzleReader reader = new PuzzleReader(reading -> {
            if (reading instanceof Reading.Found found) {
                accept(found);
                puzzles++;
            } else if (reading instanceof Reading.Problem problem) {
                console.complain(source + problem.message());
            }
            console.tick(
                    () -> puzzles + " puzzles" + (size > 0 ? ", " + 100 * bytesRead / size + "% of the file" : ""));
        });
        bytesRead = 0;
        byte[] chunk = new byte[CHUNK];
        for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
            reader.push(chunk, length);
            bytesRead += length;
            // Whoever feeds one puzzle at a time is waiting for its answer.
            if (length < CHUNK) {
                console.flush();
            }
        }
        reader.finish();
    }
}
