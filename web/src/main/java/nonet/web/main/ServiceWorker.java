package nonet.web.main;

/** The service worker's entry point. */
public final class ServiceWorker {
    private ServiceWorker() {}

    public static void main(String[] args) {}
}
