package nonet.engine.json;

/** Reads one JSON document in a single pass. */
final class JsonParser {
    static final String HEX = "0123456789abcdef";

    /** Keeps a hostile file from overflowing the stack. */
    private static final int MAX_DEPTH = 32;

    private final String text;
    private int at;

    JsonParser(String text) {
        this.text = text;
    }

    Json document() {
        Json value = value(0);
        skipSpace();
        if (at < text.length()) {
            throw unexpected();
        }
        return value;
    }

    private Json value(int depth) {
        if (depth > MAX_DEPTH) {
            throw unexpected();
        }
        if (take('{')) {
            Json object = Json.object();
            for (boolean first = true; more('}', first); first = false) {
                require('"');
                String key = string();
                require(':');
                object.put(key, value(depth + 1));
            }
            return object;
        }
        if (take('[')) {
            Json array = Json.array();
            for (boolean first = true; more(']', first); first = false) {
                array.add(value(depth + 1));
            }
            return array;
        }
        if (take('"')) {
            return Json.of(string());
        }
        if (takeWord("true")) {
            return Json.of(true);
        }
        return takeWord("false") ? Json.of(false) : Json.of(number());
    }

    private boolean more(char closer, boolean first) {
        if (take(closer)) {
            return false;
        }
        if (!first) {
            require(',');
        }
        return true;
    }

    private int number() {
        boolean negative = take('-');
        int start = at;
        double size = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            size = size * 10 + (text.charAt(at++) - '0');
        }
        double value = negative ? -size : size;
        if (at == start || value > Integer.MAX_VALUE || value < Integer.MIN_VALUE) {
            throw unexpected();
        }
        return (int) value;
    }

    private String string() {
        int start = at;
        char first = next();
        while (first != '"' && first != '\\') {
            first = next();
        }
        String plain = text.substring(start, at - 1);
        if (first == '"') {
            return plain;
        }
        StringBuilder out = new StringBuilder(plain);
        for (char symbol = first; symbol != '"'; symbol = next()) {
            out.append(symbol == '\\' ? escaped() : symbol);
        }
        return out.toString();
    }

    private char escaped() {
        char symbol = next();
        if (symbol != 'u') {
            return "\"\\/\b\f\n\r\t".charAt(indexIn("\"\\/bfnrt", symbol));
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int index = indexIn(HEX + "ABCDEF", next());
            code = code * 16 + (index < 16 ? index : index - 6);
        }
        return (char) code;
    }

    private int indexIn(String allowed, char symbol) {
        int index = allowed.indexOf(symbol);
        if (index < 0) {
            throw unexpected();
        }
        return index;
    }

    private char next() {
        if (at >= text.length()) {
            throw unexpected();
        }
        return text.charAt(at++);
    }

    private boolean take(char token) {
        skipSpace();
        boolean found = at < text.length() && text.charAt(at) == token;
        at += found ? 1 : 0;
        return found;
    }

    private boolean takeWord(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private void require(char token) {
        if (!take(token)) {
            throw unexpected();
        }
    }

    private void skipSpace() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
    }

    private IllegalArgumentException unexpected() {
        return new IllegalArgumentException(
                at >= text.length() ? "it is cut short" : "character " + (at + 1) + " is out of place");
    }
}
