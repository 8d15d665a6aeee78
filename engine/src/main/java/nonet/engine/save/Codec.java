package nonet.engine.save;

import nonet.engine.json.Json;

/**
 * Turns one kind of value into stored text and back. The text always starts with its version, the member "v",
 * so any release can tell newer data from damaged data without understanding the rest.
 */
public abstract class Codec<T> {
    private static final int VERSION = 1;
    private static final String VERSION_MARK = "{\"v\":";

    /** Adds the value's members to the object. */
    protected abstract void write(T value, Json out);

    /**
     * Reads a value.
     *
     * @throws IllegalArgumentException if any part of it is missing or impossible
     */
    protected abstract T read(Json in);

    /** Settles which value to keep when a backup holds one under the same key. By default the device's stays. */
    public T merge(T mine, T theirs) {
        return mine;
    }

    public final String encode(T value) {
        Json out = Json.object().put("v", VERSION);
        write(value, out);
        return out.toString();
    }

    /**
     * Reads stored text, whole or not at all.
     *
     * @throws IllegalArgumentException saying what is wrong with it
     */
    public final T decode(String text) {
        require(!isNewer(text), "it comes from a newer version of Nonet");
        Json in = Json.parse(text);
        require(in.number("v") == VERSION, "its version is unknown");
        return read(in);
    }

    /** Tells whether a later release wrote the text, in which case it must be left alone. */
    public static boolean isNewer(String text) {
        if (!text.startsWith(VERSION_MARK)) {
            return false;
        }
        int version = 0;
        for (int i = VERSION_MARK.length(); i < text.length() && version <= VERSION; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                break;
            }
            version = version * 10 + digit;
        }
        return version > VERSION;
    }

    /** Refuses the text being read, for this reason, unless the condition holds. */
    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
