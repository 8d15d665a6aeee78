package nonet.engine.coach.review;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.coach.Coach;
import nonet.engine.game.Action;
import nonet.engine.game.Game;
import nonet.engine.game.Options;
import nonet.engine.game.Rules;
import nonet.engine.grid.Cell;
import nonet.engine.logic.Candidate;
import nonet.engine.logic.Candidates;
import nonet.engine.logic.Ladder;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.puzzle.Puzzle;
import nonet.engine.testing.Games;

/** Plays a game to a script, through the real reducer, at five seconds a move. */
final class Player {
    private static final Options OPTIONS = new Options(Options.Checking.SOLUTION, true, true);

    Game game;

    Player(Puzzle puzzle) {
        this(puzzle, Rules.RELAXED);
    }

    Player(Puzzle puzzle, Rules rules) {
        game = Games.play(Game.start(puzzle, rules), Action.Simple.TOUCH);
    }

    Player think(int seconds) {
        game = Games.play(game, new Action.Tick(seconds * 1000));
        return this;
    }

    Player act(Action action) {
        game = Games.play(think(5).game, OPTIONS, action);
        return this;
    }

    Player enter(Candidate entry) {
        return act(new Action.Enter(entry.cell(), entry.digit()));
    }

    /** Makes this many moves, each the easiest there is. */
    Player reason(int moves) {
        for (int i = 0; i < moves && !game.isOver(); i++) {
            enter(easiest());
        }
        return this;
    }

    Review finish() {
        return Review.of(reason(Cell.COUNT).game);
    }

    Candidates position() {
        return Candidates.of(game.board().digits());
    }

    Candidate easiest() {
        return Coach.easiestPath(position()).answer();
    }

    /** Returns the digit that comes last to someone who places all the singles in sight at once. */
    Candidate farthest() {
        Candidates position = position();
        Candidate last = null;
        while (!position.isSolved()) {
            List<Step> round = new ArrayList<>(List.of(Ladder.FULL.next(position)));
            round.addAll(Ladder.findAll(Technique.HIDDEN_SINGLE, position));
            round.addAll(Ladder.findAll(Technique.NAKED_SINGLE, position));
            for (Step step : round) {
                if (step.placements().stream().allMatch(position::has)) {
                    position.apply(step);
                    last = step.placements().stream().findFirst().orElse(last);
                }
            }
        }
        return last;
    }

    /** Returns a wrong digit for the cell that reasoning would come to last. */
    Candidate wrong() {
        Candidate right = farthest();
        return new Candidate(right.cell(), right.digit() % 9 + 1);
    }
}
