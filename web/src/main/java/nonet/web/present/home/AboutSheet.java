package nonet.web.present.home;

import nonet.web.app.App;
import nonet.web.present.parts.Layout;
import nonet.web.present.parts.Parts;
import nonet.web.present.parts.Sheet;

/** The version, the promise of privacy, and the credit. */
record AboutSheet(App app) implements Sheet {
    @Override
    public Layout layout() {
        Layout layout = Layout.page("About Nonet");
        layout.body
                .say("p", "No data leaves this device. There is no account, no server and no tracking.")
                .say(
                        "p",
                        "Written in Java and compiled by TeaVM, whose runtime is included under the Apache License 2.0.")
                .add(Parts.note("Version " + app.device().version()));
        return layout;
    }
}
