// Seeded random values, and a record of results. The first few results are printed, and the rest
// as a digest of each hundred. Each case of this area links to this file.
package jdk;

public class Dice {
    private long state;
    private final int shown;
    private int count;
    private long digest;

    public Dice(long seed, int shown) {
        this.state = seed;
        this.shown = shown;
    }

    // SplitMix64
    public long nextLong() {
        state += 0x9e3779b97f4a7c15L;
        long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    public int below(int bound) { return (int) ((nextLong() >>> 1) % bound); }
    public int between(int least, int most) { return least + below(most - least + 1); }
    public long ofAnySize() { return nextLong() >> below(64); }
    public String pick(String... choices) { return choices[below(choices.length)]; }

    public void record(String result) {
        digest = digest * 1000003 + result.hashCode();
        if (++count <= shown) System.out.println(result);
        if (count % 100 == 0) finish();
    }

    public void finish() { System.out.println("digest of " + count + ": " + digest); }
}
