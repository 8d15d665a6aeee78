package nonet.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Other people's puzzles, which are no part of the project, with {@code .} for a blank. */
record PuzzleSets(List<String> seventeenClue, List<String> top1465, List<String> hardest, List<String> diabolical) {
    private static final Pattern GRID = Pattern.compile("[.0-9]{81}");

    /** Reads the folder that was named, or else the usual one. Returns null if none was named and that is missing. */
    static @Nullable PuzzleSets find(@Nullable Path named, Path usual) throws IOException {
        boolean isNamed = named != null && !named.toString().isEmpty();
        Path folder = named != null && isNamed ? named : usual;
        if (!isNamed && !Files.isDirectory(folder)) {
            return null;
        }
        return new PuzzleSets(
                read(folder.resolve("solver/17-clue.txt")),
                read(folder.resolve("solver/top1465.txt")),
                read(folder.resolve("solver/hardest.txt")),
                read(folder.resolve("rated/diabolical.txt")));
    }

    private static List<String> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file);
        }
        List<String> grids = GRID.matcher(Files.readString(file))
                .results()
                .map(MatchResult::group)
                .map(grid -> grid.replace('0', '.'))
                .toList();
        if (grids.isEmpty()) {
            throw new IOException("there is no puzzle in " + file);
        }
        return grids;
    }
}
