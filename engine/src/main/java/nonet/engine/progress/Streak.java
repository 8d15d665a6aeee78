package nonet.engine.progress;

import java.util.List;

/** Runs of calendar days. The current run may end yesterday, since today is not over. */
public record Streak(int current, int best) {
    static Streak of(List<Day> days, Day today) {
        int first = today.number() - 1;
        int last = today.number();
        for (Day day : days) {
            first = Math.min(first, day.number());
            last = Math.max(last, day.number());
        }
        // runs[i] is the length of the run that ends on day first + i.
        int[] runs = new int[last - first + 1];
        for (Day day : days) {
            runs[day.number() - first] = 1;
        }
        int best = runs[0];
        for (int i = 1; i < runs.length; i++) {
            runs[i] *= runs[i - 1] + 1;
            best = Math.max(best, runs[i]);
        }
        // After a flight west or a clock set back, the run may reach past today.
        int end = today.number() - first;
        while (end + 1 < runs.length && runs[end] > 0 && runs[end + 1] > 0) {
            end++;
        }
        return new Streak(Math.max(runs[end], runs[today.number() - 1 - first]), best);
    }
}
