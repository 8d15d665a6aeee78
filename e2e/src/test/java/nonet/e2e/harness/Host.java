package nonet.e2e.harness;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import nonet.tools.site.SiteServer;
import nonet.tools.site.StaticFiles;

/** The project's server on a free port, so that each test has an origin of its own. It starts with the last build. */
public final class Host implements AutoCloseable {
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final SiteServer server;
    private volatile HttpHandler handler = StaticFiles.of(Project.dist());

    public Host() {
        try {
            server = new SiteServer(0, this::answer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        requests.add(exchange.getRequestURI().getPath());
        handler.handle(exchange);
    }

    /** The address of a path or a query such as {@code ?seed=1}. */
    public String url(String pathOrQuery) {
        return server.address() + pathOrQuery;
    }

    public void serve(Path folder) {
        answerWith(StaticFiles.of(folder));
    }

    public void answerWith(HttpHandler replacement) {
        handler = replacement;
    }

    /** Drops every connection unanswered, which cuts off a service worker too, in any browser. */
    public void goDown() {
        answerWith(HttpExchange::close);
    }

    /** The paths asked for so far. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        server.close();
    }
}
