package nonet.engine.logic;

import java.util.List;

/** Which finder looks for each technique. */
final class Finders {
    private Finders() {}

    static List<Step> run(Technique technique, Candidates position, boolean all) {
        Sink sink = new Sink(technique, position, all);
        switch (technique) {
            case HIDDEN_SINGLE -> Singles.findHidden(position, sink);
            case NAKED_SINGLE -> Singles.findNaked(position, sink);
            case POINTING -> Intersections.findPointing(position, sink);
            case CLAIMING -> Intersections.findClaiming(position, sink);
            case NAKED_PAIR -> Subsets.find(position, 2, false, sink);
            case NAKED_TRIPLE -> Subsets.find(position, 3, false, sink);
            case NAKED_QUAD -> Subsets.find(position, 4, false, sink);
            case HIDDEN_PAIR -> Subsets.find(position, 2, true, sink);
            case HIDDEN_TRIPLE -> Subsets.find(position, 3, true, sink);
            case HIDDEN_QUAD -> Subsets.find(position, 4, true, sink);
            case X_WING -> Fishes.find(position, 2, false, sink);
            case SWORDFISH -> Fishes.find(position, 3, false, sink);
            case JELLYFISH -> Fishes.find(position, 4, false, sink);
            case FINNED_X_WING -> Fishes.find(position, 2, true, sink);
            case FINNED_SWORDFISH -> Fishes.find(position, 3, true, sink);
            case FINNED_JELLYFISH -> Fishes.find(position, 4, true, sink);
            default -> {}
        }
        return sink.steps();
    }
}
