package nonet.web.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The clipboard and the printer. Both act after the handler that asked has ended and the page has been drawn. */
final class Output {
    private Output() {}

    @JSFunctor
    interface Outcome extends JSObject {
        void accept(boolean worked);
    }

    /** Plain HTTP has no clipboard. */
    @JSBody(
            params = {"text", "then"},
            script = "(navigator.clipboard ? navigator.clipboard.writeText(text) : Promise.reject())"
                    + ".then(function() { then(true); }, function() { then(false); });")
    static native void copy(String text, Outcome then);

    @JSBody(script = "setTimeout(function() { window.print(); });")
    static native void print();
}
