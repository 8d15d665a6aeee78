package nonet.web.main;

import org.teavm.jso.dom.html.HTMLDocument;

/** The page's entry point. */
public final class Page {
    private Page() {}

    public static void main(String[] args) {
        HTMLDocument.current().getElementById("app").setTextContent("Nonet");
    }
}
