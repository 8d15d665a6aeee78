package nonet.engine.format;

/** Turns bytes into characters: UTF-16 if the first bytes say so, else UTF-8, with Windows-1252 for what is not. */
final class Decoder {
    /** Fewer bytes than one puzzle, so that looking ahead never holds a puzzle back. */
    private static final int SAMPLE = 80;

    /** Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F. */
    private static final String WINDOWS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    private static final int UNDECIDED = 0;
    private static final int UTF_8 = 1;
    private static final int LITTLE_ENDIAN = 2;
    private static final int BIG_ENDIAN = 3;

    private final Lines lines;
    private final int[] waiting = new int[SAMPLE];
    private int count;
    private int encoding = UNDECIDED;

    Decoder(Lines lines) {
        this.lines = lines;
    }

    void accept(int octet) {
        if (encoding == UTF_8) {
            acceptUtf8(octet);
            return;
        }
        waiting[count++] = octet;
        if (encoding != UNDECIDED && count == 2) {
            count = 0;
            lines.accept((char) (encoding == BIG_ENDIAN ? waiting[0] << 8 | octet : octet << 8 | waiting[0]));
        } else if (count == SAMPLE) {
            decide();
        }
    }

    void finish() {
        if (encoding == UNDECIDED) {
            decide();
        }
        if (encoding == UTF_8) {
            releaseAsWindows();
        }
    }

    private void decide() {
        int[] sample = waiting.clone();
        int length = count;
        // In UTF-16 the high byte of a plain character is 00, and of a full-width one FF. UTF-8 text has neither.
        int[] highBytes = new int[2];
        for (int i = 0; i < length; i++) {
            highBytes[i % 2] += sample[i] == 0 || sample[i] == 0xFF ? 1 : 0;
        }
        int mark = sample[0] << 8 | sample[1];
        if (mark == 0xFFFE || mark == 0xFEFF) {
            encoding = mark == 0xFFFE ? LITTLE_ENDIAN : BIG_ENDIAN;
        } else if (Math.abs(highBytes[0] - highBytes[1]) > 3) {
            encoding = highBytes[1] > highBytes[0] ? LITTLE_ENDIAN : BIG_ENDIAN;
        } else {
            encoding = UTF_8;
        }
        count = 0;
        for (int i = 0; i < length; i++) {
            accept(sample[i]);
        }
    }

    private void acceptUtf8(int octet) {
        if (count > 0 && (octet & 0xC0) != 0x80) {
            releaseAsWindows();
        }
        waiting[count++] = octet;
        int lead = waiting[0];
        if (lead < 0xC2 || lead > 0xF4) {
            releaseAsWindows();
        } else if (count == (lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4)) {
            releaseAsUtf8();
        }
    }

    private void releaseAsUtf8() {
        int point = waiting[0] & (0x7F >> count);
        for (int i = 1; i < count; i++) {
            point = point << 6 | (waiting[i] & 0x3F);
        }
        count = 0;
        if (point > 0xFFFF) {
            lines.accept((char) (0xD7C0 + (point >> 10)));
            point = 0xDC00 | (point & 0x3FF);
        }
        lines.accept((char) point);
    }

    private void releaseAsWindows() {
        for (int i = 0; i < count; i++) {
            int octet = waiting[i];
            lines.accept(octet >= 0x80 && octet < 0xA0 ? WINDOWS.charAt(octet - 0x80) : (char) octet);
        }
        count = 0;
    }
}
