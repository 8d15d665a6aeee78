package nonet.tools.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The project's classes that a class can reach: while none of them changes, its script need not be compiled again. */
final class ClassClosure {
    /** A class file spells out each class that it uses. The byte after a name is never a letter or a digit. */
    private static final Pattern CLASS_NAME = Pattern.compile("nonet/[\\w/$]+");

    private final ClassLoader loader;
    private final SortedMap<String, String> hashes = new TreeMap<>();

    private ClassClosure(ClassLoader loader) {
        this.loader = loader;
    }

    /** Text that changes whenever one of these classes, or a class that they reach, does. */
    static String fingerprint(ClassLoader loader, String... classNames) throws IOException {
        ClassClosure closure = new ClassClosure(loader);
        for (String name : classNames) {
            closure.visit(name.replace('.', '/'));
        }
        return closure.hashes.toString();
    }

    private void visit(String name) throws IOException {
        if (hashes.containsKey(name)) {
            return;
        }
        byte[] classFile = read(name);
        hashes.put(name, Sha256.brief(classFile));
        Matcher used = CLASS_NAME.matcher(new String(classFile, ISO_8859_1));
        while (used.find()) {
            visit(used.group());
        }
    }

    private byte[] read(String name) throws IOException {
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            return in == null ? new byte[0] : in.readAllBytes();
        }
    }
}
