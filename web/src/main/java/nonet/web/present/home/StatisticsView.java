package nonet.web.present.home;

import static nonet.web.markup.Node.el;

import java.util.List;
import nonet.engine.game.Game.Status;
import nonet.engine.progress.Dailies;
import nonet.engine.progress.Result;
import nonet.engine.progress.Statistics;
import nonet.engine.progress.Statistics.Line;
import nonet.engine.progress.Streak;
import nonet.engine.puzzle.Level;
import nonet.web.app.App;
import nonet.web.app.play.Launcher;
import nonet.web.markup.Node;
import nonet.web.present.learn.LearnLinks;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.View;
import nonet.web.present.parts.Words;

/** Totals, streaks, a line for each level, and the history. */
public record StatisticsView(App app) implements View {
    @Override
    public Layout layout() {
        Layout layout = Layout.page("Statistics");
        layout.body.add(Node.memo(app.games().revision() + " " + app.today(), this::render));
        return layout;
    }

    private Node render() {
        Statistics statistics = app.games().statistics();
        Streak streak = statistics.streak(app.today());
        Dailies dailies = app.games().dailies();
        return el("div", "stack")
                .add(el("dl", "card figures")
                        .add(Parts.figure("Time played", Words.time(statistics.totalSeconds())))
                        .add(Parts.figure("Current streak", Words.count(streak.current(), "day")))
                        .add(Parts.figure("Best streak", Words.count(streak.best(), "day"))))
                .say("h2", "Puzzle of the day")
                .add(el("dl", "card figures")
                        .add(Parts.figure("Today", HomeView.standing(app, app.today())))
                        .add(Parts.figure(
                                "Streak",
                                Words.count(dailies.streak(app.today()).current(), "day")))
                        .add(Parts.figure("Total", "" + dailies.total())))
                .say("h2", "Levels")
                .add(el("div", "card").add(levels(statistics)))
                .say("h2", "History")
                .add(history(statistics.history()));
    }

    private static Node levels(Statistics statistics) {
        Node heads = el("tr");
        for (String head : List.of("Level", "Solved", "Best", "Average", "Recent")) {
            heads.say("th", head);
        }
        Node rows = el("tbody");
        for (Level level : Launcher.LEVELS) {
            rows.add(row(Words.level(level), statistics.line(level)));
        }
        return el("table").add(el("thead").add(heads)).add(rows.add(row("Imported", statistics.line(null))));
    }

    private static Node row(String name, Line line) {
        return el("tr").add(el("th").attr("scope", "row").say(name))
                .say("td", "" + line.solved())
                .say("td", line.best() < 0 ? "–" : Words.time(line.best()))
                .say("td", line.solved() == 0 ? "–" : Words.time(line.average()))
                .add(el("td").add(line.solved() == 0 ? null : chart(line.recent())));
    }

    private static Node chart(List<Integer> times) {
        int longest = 1;
        String name = "Recent times:";
        for (int time : times) {
            longest = Math.max(longest, time);
            name += " " + Words.time(time);
        }
        Node chart = el("span", "spark").role("img").label(name);
        for (int time : times) {
            chart.add(el("i").attr("style", "height:" + time * 100 / longest + "%"));
        }
        return chart;
    }

    private Node history(List<Result> results) {
        if (results.isEmpty()) {
            return Parts.note("Games that you finish will be listed here.");
        }
        Node list = el("ol", "list history");
        for (Result result : results) {
            String end = result.isWin() ? "" : result.status() == Status.LOST ? " · lost" : " · timed out";
            String kind =
                    result.source().imported() ? ", imported" : result.source().daily() != null ? ", daily" : "";
            Node words = el("span")
                    .say("b", Words.level(result.level()) + kind + " · " + Words.time(result.seconds()) + end)
                    .say(
                            "small",
                            Words.count(result.mistakes(), "mistake") + " · " + Words.count(result.hints(), "hint"))
                    .say(
                            "small",
                            Words.shortDate(result.day()) + ", " + result.day().year() + " · " + result.puzzleId());
            list.add(el("li", "item").add(words).add(LearnLinks.review(app, result.key())));
        }
        return list;
    }
}
