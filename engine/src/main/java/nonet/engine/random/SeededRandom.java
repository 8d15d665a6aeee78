package nonet.engine.random;

/**
 * Random numbers that depend on the seed alone, the same on the JVM and in JavaScript, which {@code java.util.Random}
 * does not promise. Each number is a hash of a counter and the seed. Every puzzle that a seed or a date gives rests on
 * these numbers, so they must never change.
 */
public final class SeededRandom {
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final int key;
    private int counter;

    public SeededRandom(int seed) {
        this(seed, 0);
    }

    /** Starts one of a seed's many unrelated sequences, so that two uses of one seed share nothing. */
    public SeededRandom(int seed, int stream) {
        counter = mix(seed);
        key = mix(counter + mix(stream + GOLDEN_RATIO));
    }

    /** Returns any int, each as likely as the next. */
    public int nextInt() {
        counter += GOLDEN_RATIO;
        return mix(mix(counter) ^ key);
    }

    /** Returns a number from 0 up to but not including the bound, each as likely as the next. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        while (true) {
            int drawn = nextInt() >>> 1;
            int value = drawn % bound;
            // The last, incomplete run of values would favor small numbers.
            if (drawn - value <= Integer.MAX_VALUE - (bound - 1)) {
                return value;
            }
        }
    }

    /** Puts the values in a random order, in place. */
    public void shuffle(int[] values) {
        for (int last = values.length - 1; last > 0; last--) {
            int chosen = nextInt(last + 1);
            int value = values[chosen];
            values[chosen] = values[last];
            values[last] = value;
        }
    }

    /** Returns the numbers from 0 up to but not including the size, in a random order. */
    public int[] permutation(int size) {
        int[] values = new int[size];
        for (int i = 0; i < size; i++) {
            values[i] = i;
        }
        shuffle(values);
        return values;
    }

    /** MurmurHash3's finalizer: one to one, and each bit of the input flips about half of the output. */
    private static int mix(int value) {
        int bits = (value ^ (value >>> 16)) * 0x85EBCA6B;
        bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
        return bits ^ (bits >>> 16);
    }
}
