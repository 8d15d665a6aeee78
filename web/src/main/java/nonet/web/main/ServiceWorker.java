package nonet.web.main;

import nonet.web.browser.offline.Offline;

/** The service worker's entry point. */
public final class ServiceWorker {
    private ServiceWorker() {}

    public static void main(String[] args) {
        Offline.start();
    }
}
