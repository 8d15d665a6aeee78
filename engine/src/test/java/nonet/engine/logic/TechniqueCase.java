package nonet.engine.logic;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.testing.OutsideData;

/** A line of the outside technique cases: {@code :code[-variant]:digits:grid:deleted:eliminations:placements:extra}. */
record TechniqueCase(String label, Candidates position, Set<Candidate> eliminations, Set<Candidate> placements) {
    static List<TechniqueCase> withCode(String code) {
        return OutsideData.lines("techniques/cases.txt").stream()
                .filter(line -> line.startsWith(":" + code + ":") || line.startsWith(":" + code + "-"))
                .map(TechniqueCase::parse)
                .toList();
    }

    boolean mustNotFire() {
        return label.endsWith("-x");
    }

    boolean isMetBy(Step step) {
        return Set.copyOf(step.eliminations()).equals(eliminations)
                && Set.copyOf(step.placements()).equals(placements);
    }

    private static TechniqueCase parse(String line) {
        String[] fields = line.split(":", -1);
        Candidates position = Candidates.of(Grid.parse(fields[3].replace("+", "")));
        candidates(fields[4]).forEach(position::remove);
        return new TechniqueCase(fields[1], position, candidates(fields[5]), candidates(fields[6]));
    }

    private static Set<Candidate> candidates(String field) {
        return Arrays.stream(field.split(" ", -1))
                .filter(code -> !code.isEmpty())
                .map(code -> new Candidate(Cell.at(code.charAt(1) - '0', code.charAt(2) - '0'), code.charAt(0) - '0'))
                .collect(Collectors.toSet());
    }
}
