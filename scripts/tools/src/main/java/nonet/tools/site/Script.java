package nonet.tools.site;

/** An entry point of the web module, with the settings that TeaVM compiles it under. */
enum Script {
    PAGE("Page", "page.js"),
    ENGINE_WORKER("EngineWorker", "engine.js"),
    SERVICE_WORKER("ServiceWorker", "sw.js"),
    ENGINE_MODULE("EngineModule", "engine.mjs");

    final String mainClass;
    final String fileName;

    Script(String simpleName, String fileName) {
        this.mainClass = "nonet.web.main." + simpleName;
        this.fileName = fileName;
    }

    /** Checks of nulls, casts and indexes would slow the solver up to threefold, so only the page has them. */
    boolean isStrict() {
        return this == PAGE;
    }

    boolean isModule() {
        return this == ENGINE_MODULE;
    }
}
