package nonet.e2e.tour;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import nonet.e2e.harness.App;
import nonet.e2e.harness.Visitor;

/** A screen or dialog, and how a player gets there. The steps end by waiting for something that only it shows. */
record Scene(String name, UnaryOperator<Visitor> who, String query, Consumer<App> steps) {
    Scene(String name, String query, Consumer<App> steps) {
        this(name, visitor -> visitor, query, steps);
    }

    App reach(Visitor visitor) {
        App app = who.apply(visitor).at("2026-03-18T09:30", "UTC").open(query);
        steps.accept(app);
        app.page().mouse().move(0, 0);
        return app;
    }

    @Override
    public String toString() {
        return name;
    }
}
