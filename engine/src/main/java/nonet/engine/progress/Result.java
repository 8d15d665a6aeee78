package nonet.engine.progress;

import nonet.engine.game.Game;
import nonet.engine.game.Game.Attempt;
import nonet.engine.game.Game.Status;
import nonet.engine.puzzle.Level;

/**
 * What is kept for ever of a finished game.
 *
 * @param key names the attempt, so that recording it twice is harmless
 * @param stamp orders results: the second at which the game ended, counted from 2020
 * @param day the local date on which it ended
 * @param repeat whether the puzzle had been reset or was being played again
 */
public record Result(
        String key,
        int stamp,
        Day day,
        Source source,
        Level level,
        String puzzleId,
        Status status,
        int seconds,
        int mistakes,
        int hints,
        boolean repeat) {

    public static Result of(String key, int stamp, Day day, Source source, Game game) {
        return new Result(
                key,
                stamp,
                day,
                source,
                game.puzzle().level(),
                game.puzzle().id(),
                game.status(),
                game.millis() / 1000,
                game.board().mistakes(),
                game.hints().used(),
                game.attempt() != Attempt.FIRST);
    }

    public boolean isWin() {
        return status == Status.WON;
    }

    /** Tells whether this is a daily that was begun on its own day and finished then or after that midnight. */
    boolean isTimelyDaily() {
        Day date = source.daily();
        return date != null && !source.late() && !day.isAfter(date.plus(1));
    }

    /** Returns the day that a win adds to a streak. A daily that crosses midnight counts for its own date. */
    Day countsFor() {
        Day date = source.daily();
        return date != null && isTimelyDaily() ? date : day;
    }
}
