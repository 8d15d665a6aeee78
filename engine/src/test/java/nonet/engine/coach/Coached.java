package nonet.engine.coach;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.game.Action;
import nonet.engine.game.Game;
import nonet.engine.game.Options;
import nonet.engine.game.Rules;
import nonet.engine.grid.Grid;
import nonet.engine.puzzle.Level;
import nonet.engine.puzzle.Puzzle;
import nonet.engine.search.Solutions;
import nonet.engine.search.Solver;
import nonet.engine.testing.Games;
import nonet.engine.testing.OutsideData;

/** Games for the coach's tests, here and in the web module. */
public final class Coached {
    public static final Options UNLIMITED = new Options(Options.Checking.SOLUTION, true, true);

    private Coached() {}

    /** Starts a game. The coach never asks for its level. */
    public static Game start(Grid givens) {
        Grid solution = ((Solutions.Unique) new Solver().solve(givens)).solution();
        return Game.start(new Puzzle(givens, solution, Level.EXTREME), Rules.RELAXED);
    }

    public static List<Game> rated(String grade, int limit) {
        return OutsideData.lines("rated/" + grade + ".txt").stream()
                .limit(limit)
                .map(line -> start(Grid.parse(line.substring(13, 94))))
                .toList();
    }

    /** A game as it stood when a hint was asked for, and the hint. */
    public record Asked(Game game, Hint hint) {}

    /** Asks for a hint and reveals its digit until the game is over. */
    public static List<Asked> follow(Game start) {
        List<Asked> asked = new ArrayList<>();
        for (Game game = start; !game.isOver() && asked.size() < 81; ) {
            Hint hint = Coach.hint(game);
            asked.add(new Asked(game, hint));
            game = reveal(game, hint);
        }
        return asked;
    }

    public static Game reveal(Game game, Hint hint) {
        return Games.play(
                game,
                UNLIMITED,
                new Action.OpenHint(hint.answer().cell()),
                new Action.Reveal(hint.answer().cell()));
    }
}
