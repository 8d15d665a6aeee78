package nonet.web.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Location;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's side of offline play: it installs the service worker and learns of new builds. */
public final class Updates {
    private static @Nullable Registration registration;

    private Updates() {}

    /** Calls back whenever a new build is stored whole and ready. Where there is no service worker, it never does. */
    public static void watch(Runnable onNewVersion) {
        HTMLElement meta = HTMLDocument.current().querySelector("meta[name=nonet-offline]");
        String script = meta.getAttribute("content");
        if (script.isEmpty()) {
            return;
        }
        try {
            serviceWorkers().register(script).then(given -> follow(given, onNewVersion), Updates::ignore);
        } catch (RuntimeException unavailable) {
            // Plain HTTP has no service workers, and where storage is blocked even asking for them throws.
            registration = null;
        }
    }

    /** Switches to the new build and reloads this tab. Other tabs go on with the files that they have. */
    public static void accept() {
        Worker next = registration == null ? null : registration.getWaiting();
        if (next == null) {
            // Another tab has switched already.
            Location.current().reload();
            return;
        }
        next.addEventListener("statechange", event -> {
            if (!next.getState().equals("activating")) {
                Location.current().reload();
            }
        });
        next.postMessage("switch");
    }

    private static void follow(Registration given, Runnable onNewVersion) {
        if (JSObjects.isUndefined(given)) {
            // Some tools that block service workers answer with nothing rather than refuse.
            return;
        }
        registration = given;
        if (given.getWaiting() != null && given.getActive() != null) {
            onNewVersion.run();
        }
        followInstall(given, onNewVersion);
        given.addEventListener("updatefound", event -> followInstall(given, onNewVersion));
        check(given);
        HTMLDocument.current().addEventListener("visibilitychange", event -> check(given));
    }

    private static void followInstall(Registration given, Runnable onNewVersion) {
        Worker next = given.getInstalling();
        boolean firstVisit = given.getActive() == null;
        if (next != null && !firstVisit) {
            next.addEventListener("statechange", event -> {
                if (next.getState().equals("installed")) {
                    onNewVersion.run();
                }
            });
        }
    }

    private static void check(Registration given) {
        if (isVisibleAndOnline()) {
            given.update().then(Updates::ignore, Updates::ignore);
        }
    }

    /** A failed install or check costs the player nothing, and the next visit tries again. */
    private static void ignore(JSObject outcome) {}

    @JSBody(script = "return navigator.serviceWorker;")
    private static native Container serviceWorkers();

    @JSBody(script = "return !document.hidden && navigator.onLine;")
    private static native boolean isVisibleAndOnline();

    private interface Container extends JSObject {
        Pending register(String script);
    }

    /** A promise of a registration, bound by hand because the generic one costs the page more bytes. */
    private interface Pending extends JSObject {
        void then(Callback<Registration> done, Callback<JSObject> failed);
    }

    @JSFunctor
    private interface Callback<T extends JSObject> extends JSObject {
        void accept(T value);
    }

    private interface Registration extends EventTarget {
        @JSProperty
        @Nullable
        Worker getInstalling();

        @JSProperty
        @Nullable
        Worker getWaiting();

        @JSProperty
        @Nullable
        Worker getActive();

        Pending update();
    }

    private interface Worker extends EventTarget {
        @JSProperty
        String getState();

        void postMessage(String message);
    }
}
