package nonet.e2e.harness;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;

/** Gives each test a server with the last build, and visitors whose pages must stay free of faults. */
public abstract class BrowserTest {
    protected final Host host = new Host();
    private final List<Visitor> visitors = new ArrayList<>();

    protected final Visitor visitor(Device device) {
        Visitor visitor = new Visitor(host, device);
        visitors.add(visitor);
        return visitor;
    }

    /** Opens the app for a new visitor at a desktop. */
    protected final App open(String pathOrQuery) {
        return visitor(Device.DESKTOP).open(pathOrQuery);
    }

    /** Opens the app for a new visitor with a phone. */
    protected final App openOnPhone(String pathOrQuery) {
        return visitor(Device.PHONE).open(pathOrQuery);
    }

    @AfterEach
    final void closeVisitorsAndHost() {
        try (host) {
            Assertions.assertAll(visitors.stream().map(visitor -> visitor::close));
        }
    }
}
