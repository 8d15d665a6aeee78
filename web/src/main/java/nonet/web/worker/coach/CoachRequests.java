package nonet.web.worker.coach;

import nonet.engine.json.Json;

/** Answers the requests that start with "coach/". */
public final class CoachRequests {
    private CoachRequests() {}

    public static Json answer(String kind, Json request) {
        return Json.object().put("error", "there is no request “" + kind + "”");
    }
}
