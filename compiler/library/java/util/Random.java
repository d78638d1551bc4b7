// Java's generator, from a seed. An engine has no source of chance to do without one.
package java.util;

public class Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    public Random(long seed) { setSeed(seed); }

    public void setSeed(long seed) { state = (seed ^ MULTIPLIER) & MASK; }

    private int next(int bits) {
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float) (1 << 24); }
    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & -bound) == bound) return (int) ((bound * (long) next(31)) >> 31);
        while (true) {
            int bits = next(31);
            int value = bits % bound;
            // The last, partial range of values overflows here, and is drawn again.
            if (bits - value + (bound - 1) >= 0) return value;
        }
    }
}
