package nonet.web.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The engine script's side of {@link WorkerEngine}: it answers messages in a worker, and calls in a page. */
public final class EngineScope {
    private EngineScope() {}

    /** Answers a request and its attachment with JSON text. */
    @JSFunctor
    public interface Answerer extends JSObject {
        String answer(String request, String attachment);
    }

    @JSBody(
            params = "answer",
            script =
                    "if (self.document) self.nonetEngine = answer;"
                            + "else self.onmessage = function(event) { self.postMessage(answer(event.data[0], event.data[1])); };")
    public static native void serve(Answerer answer);
}
