package nonet.web.present;

import static nonet.web.markup.Node.el;

import nonet.web.app.App;
import nonet.web.app.Message;
import nonet.web.app.Screen;
import nonet.web.app.Screen.Layer;
import nonet.web.app.play.Confirm;
import nonet.web.app.play.Ending;
import nonet.web.app.play.Play;
import nonet.web.markup.Node;
import nonet.web.present.bring.BringLinks;
import nonet.web.present.home.HomeView;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.View;
import nonet.web.present.play.ConfirmView;
import nonet.web.present.play.EndingView;
import nonet.web.present.play.PlayView;
import org.jspecify.annotations.Nullable;

/** The whole page for a state: the frame that every screen shares, and the sheet over it. */
public final class Root {
    private Root() {}

    /** Sets the app up, given the address's {@code seed} and {@code puzzle}. */
    public static void launch(App app, @Nullable String seed, @Nullable String puzzle) {
        app.launch(seed, puzzle, text -> BringLinks.unplayable(app, text));
    }

    public static Node render(App app) {
        if (app.launcher().isOpeningLink()) {
            return el("div");
        }
        Screen page = app.screens().showing(Layer.PAGE);
        Screen sheet = app.screens().showing(Layer.SHEET);
        return el("div").add(frame(app, page)).add(sheet == null ? null : dialog(app, sheet));
    }

    private static Node frame(App app, @Nullable Screen page) {
        Layout layout = layoutOf(app, page);
        Message message = app.message();
        if (message != null) {
            layout.status(MessageWords.of(message), MessageWords.isProblem(message), true);
        }
        // Another screen gets new elements, and so the focus. The status line stays, or it would not be announced.
        String key = page instanceof Play play ? play.saved().key() : layout.title;
        Node back = Parts.iconButton("back", "Back", app.screens()::back);
        Node heading = el("h1").attr("tabindex", "-1").focus().say(layout.title);
        Node status = el("p").role("status").add(layout.statusNode(app.turn()));
        return layout.root
                .attr("tabindex", "-1")
                .add(el("header", "bar")
                        .key(key)
                        .add(layout.leadOr(back))
                        .add(heading)
                        .add(layout.bar))
                .add(NoticesView.render(app))
                .add(layout.body.key(key))
                .add(el("div", "line").add(status).add(layout.aside))
                .add(layout.foot.key(key));
    }

    private static Node dialog(App app, Screen sheet) {
        Layout layout = layoutOf(app, sheet);
        Runnable close = () -> app.screens().close(Layer.SHEET);
        Node content = el("div", "sheet")
                .on("click", input -> input.stop())
                .add(el("div", "bar").say("h2", layout.title).add(Parts.iconButton("close", "Close", close)))
                .add(layout.body)
                .add(layout.foot);
        // A click that reaches the dialog itself was on the backdrop.
        return el("dialog")
                .key(layout.title)
                .label(layout.title)
                .on("close", input -> close.run())
                .on("click", input -> close.run())
                .add(content);
    }

    private static Layout layoutOf(App app, @Nullable Screen screen) {
        if (screen instanceof View view) {
            return view.layout();
        } else if (screen instanceof Play play) {
            return new PlayView(app, play).layout();
        } else if (screen instanceof Ending ending) {
            return EndingView.layout(app, ending.play());
        } else if (screen instanceof Confirm confirm) {
            return ConfirmView.layout(app, confirm);
        }
        return new HomeView(app).layout();
    }
}
