package nonet.engine.logic;

/** BUG+1: one candidate is all that keeps every choice on the board from having exactly two options. */
final class Bugs {
    private Bugs() {}

    static void find(Candidates position, Sink sink) {
        // The one candidate is a third option in its four choices, and no other choice may be irregular.
        int irregular = 0;
        for (int choice = 0; choice < Choices.COUNT; choice++) {
            int size = Masks.size(position.options(choice));
            irregular += size == 0 || size == 2 ? 0 : 1;
        }
        for (int index = 0; index < Choices.CANDIDATES && irregular == 4; index++) {
            if (position.has(index) && isThirdOptionEverywhere(position, index)) {
                Candidate candidate = Choices.candidate(index);
                sink.addPlacement(candidate, new Pattern.Bug(candidate, position.at(candidate.cell())), 0);
            }
        }
    }

    private static boolean isThirdOptionEverywhere(Candidates position, int candidate) {
        for (int kind = 0; kind < 4; kind++) {
            if (Masks.size(position.options(Choices.holding(candidate, kind))) != 3) {
                return false;
            }
        }
        return true;
    }
}
