// What `chance` stands for in an input's `then` part. Its name is what messages show.
package drl2c;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

public final class chance {
    @Native("drl_roll") @Faults @Allocates @Writes
    public static native int roll(int sides);

    // `candidates` is a collection or an array. Without `weights` all weigh alike.
    @Native("drl_pick_candidate") @Faults @Allocates @Writes @NeverNull
    private static native Object draw(Object candidates, double[] weights);

    public static <T> T pick(Collection<T> candidates) { return (T) draw(candidates, null); }
    public static <T> T pick(T... candidates) { return (T) draw(candidates, null); }
    public static boolean pick(boolean[] candidates) { return (Boolean) draw(candidates, null); }
    public static char pick(char[] candidates) { return (Character) draw(candidates, null); }
    public static int pick(int[] candidates) { return (Integer) draw(candidates, null); }
    public static long pick(long[] candidates) { return (Long) draw(candidates, null); }
    public static double pick(double[] candidates) { return (Double) draw(candidates, null); }

    public static <T> T pick(Collection<T> candidates, ToDoubleFunction<? super T> weight) {
        double[] weights = new double[candidates.size()];
        int count = 0;
        for (T candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (T) draw(candidates, weights);
    }

    public static <T> T pick(T[] candidates, ToDoubleFunction<? super T> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (T candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (T) draw(candidates, weights);
    }

    public static boolean pick(boolean[] candidates, ToDoubleFunction<Boolean> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (boolean candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (Boolean) draw(candidates, weights);
    }

    public static char pick(char[] candidates, ToDoubleFunction<Character> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (char candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (Character) draw(candidates, weights);
    }

    public static int pick(int[] candidates, ToDoubleFunction<Integer> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (int candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (Integer) draw(candidates, weights);
    }

    public static long pick(long[] candidates, ToDoubleFunction<Long> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (long candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (Long) draw(candidates, weights);
    }

    public static double pick(double[] candidates, ToDoubleFunction<Double> weight) {
        double[] weights = new double[candidates.length];
        int count = 0;
        for (double candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (Double) draw(candidates, weights);
    }
}
