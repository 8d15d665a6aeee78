package nonet.web.worker.bring;

import nonet.engine.json.Json;

/** Answers the requests that start with "bring/". */
public final class BringRequests {
    private BringRequests() {}

    public static Json answer(String kind, Json request, String attachment) {
        return Json.object().put("error", "there is no request “" + kind + "”");
    }
}
