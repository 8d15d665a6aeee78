package nonet.engine.save;

import java.util.List;

/** The stored names of an enum's values, so that renaming or reordering the enum cannot change a save's meaning. */
record Names<T>(List<String> names, List<T> values) {
    String of(T value) {
        return names.get(values.indexOf(value));
    }

    T read(String name) {
        Codec.require(names.contains(name), "“" + name + "” is unknown");
        return values.get(names.indexOf(name));
    }
}
