package nonet.tools.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ClassClosureTest {
    @Test
    void holdsTheClassesReachedThroughOthersAndNoMore() throws IOException {
        assertThat(ClassClosure.fingerprint(getClass().getClassLoader(), StaticFiles.class.getName()))
                .contains("site/StaticFiles=", "site/Packer=", "site/Css=")
                .doesNotContain("site/Deploy");
    }
}
