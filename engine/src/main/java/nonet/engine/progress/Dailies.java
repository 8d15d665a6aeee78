package nonet.engine.progress;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's record in the puzzle of the day. */
public final class Dailies {
    private final List<Result> wins = new ArrayList<>();
    private final List<Day> onTime = new ArrayList<>();

    /** Takes any results, and heeds the won dailies among them. */
    public Dailies(List<Result> results) {
        for (Result result : results) {
            Day date = result.source().daily();
            if (date == null || !result.isWin()) {
                continue;
            }
            if (winOf(date) == null) {
                wins.add(result);
            }
            if (result.isTimelyDaily()) {
                onTime.add(date);
            }
        }
    }

    /** Returns the result that solved this date's puzzle, if one did. */
    public @Nullable Result winOf(Day date) {
        for (Result win : wins) {
            if (date.equals(win.source().daily())) {
                return win;
            }
        }
        return null;
    }

    public int total() {
        return wins.size();
    }

    /** Counts only the puzzles that were played on their own day: catching up does not repair a streak. */
    public Streak streak(Day today) {
        return Streak.of(onTime, today);
    }
}
