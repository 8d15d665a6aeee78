package nonet.web.worker.learn;

import nonet.engine.json.Json;

/** Answers the requests that start with "learn/". */
public final class LearnRequests {
    private LearnRequests() {}

    public static Json answer(String kind, Json request) {
        return Json.object().put("error", "there is no request “" + kind + "”");
    }
}
