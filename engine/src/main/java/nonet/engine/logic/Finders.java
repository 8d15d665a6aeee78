package nonet.engine.logic;

import java.util.List;
import nonet.engine.logic.Supposition.Reach;
import org.jspecify.annotations.Nullable;

/** Which finder looks for each technique. An instance serves one unchanging position, so that finders share work. */
final class Finders {
    private final Candidates position;
    private @Nullable LinkGraph graph;
    private @Nullable AlsFinder sets;

    Finders(Candidates position) {
        this.position = position;
    }

    /** Returns every step of the technique, or at most the one with the shortest proof. */
    List<Step> find(Technique technique, boolean all) {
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
            case SKYSCRAPER -> ShortChains.findSkyscrapers(graph(), sink);
            case TWO_STRING_KITE -> ShortChains.findKites(graph(), sink);
            case EMPTY_RECTANGLE -> ShortChains.findEmptyRectangles(graph(), sink);
            case W_WING -> ShortChains.findWWings(graph(), sink);
            case XY_WING -> Wings.find(position, 2, sink);
            case XYZ_WING -> Wings.find(position, 3, sink);
            case SIMPLE_COLORING -> Colorings.find(position, graph(), sink);
            case UNIQUE_RECTANGLE -> Rectangles.find(position, false, sink);
            case HIDDEN_RECTANGLE -> Rectangles.find(position, true, sink);
            case BUG_PLUS_ONE -> Bugs.find(position, sink);
            case X_CHAIN -> Chains.findX(graph(), sink);
            case XY_CHAIN -> Chains.findXy(graph(), sink);
            case ALTERNATING_CHAIN -> Chains.findAlternating(graph(), sink);
            case GROUPED_CHAIN -> Chains.findGrouped(graph(), sink);
            case SUE_DE_COQ -> SueDeCoqs.find(position, sink);
            case ALS_XZ -> sets().findXz(sink);
            case ALS_XY_WING -> sets().findXyWings(sink);
            case CONTRADICTION_FORCING_CHAIN -> ForcingChains.findContradictions(position, Reach.ONE_DIGIT, sink);
            case CELL_FORCING_CHAIN -> ForcingChains.findBranching(position, true, sink);
            case UNIT_FORCING_CHAIN -> ForcingChains.findBranching(position, false, sink);
            case DYNAMIC_FORCING_CHAIN -> ForcingChains.findContradictions(position, Reach.DYNAMIC, sink);
            case TRIAL -> Trials.find(position, sink);
        }
        return sink.steps();
    }

    private LinkGraph graph() {
        if (graph == null) {
            graph = new LinkGraph(position);
        }
        return graph;
    }

    private AlsFinder sets() {
        if (sets == null) {
            sets = new AlsFinder(position);
        }
        return sets;
    }
}
