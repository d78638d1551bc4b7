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

    // Boxed, if the array is of a primitive type.
    @Native("drl_array_object") @Faults @Allocates
    private static native Object elementOf(Object array, int index);

    private static <T> T drawFromArray(Object array, int length, ToDoubleFunction<? super T> weight) {
        double[] weights = new double[length];
        for (int i = 0; i < length; i++)
            weights[i] = weight.applyAsDouble((T) elementOf(array, i));
        return (T) draw(array, weights);
    }

    public static <T> T pick(Collection<T> candidates) { return (T) draw(candidates, null); }
    public static <T> T pick(T... candidates) { return (T) draw(candidates, null); }
    public static boolean pick(boolean[] candidates) { return (Boolean) draw(candidates, null); }
    public static char pick(char[] candidates) { return (Character) draw(candidates, null); }
    public static byte pick(byte[] candidates) { return (Byte) draw(candidates, null); }
    public static short pick(short[] candidates) { return (Short) draw(candidates, null); }
    public static int pick(int[] candidates) { return (Integer) draw(candidates, null); }
    public static long pick(long[] candidates) { return (Long) draw(candidates, null); }
    public static float pick(float[] candidates) { return (Float) draw(candidates, null); }
    public static double pick(double[] candidates) { return (Double) draw(candidates, null); }

    public static <T> T pick(Collection<T> candidates, ToDoubleFunction<? super T> weight) {
        double[] weights = new double[candidates.size()];
        int count = 0;
        for (T candidate : candidates)
            weights[count++] = weight.applyAsDouble(candidate);
        return (T) draw(candidates, weights);
    }

    public static <T> T pick(T[] candidates, ToDoubleFunction<? super T> weight) {
        return chance.<T>drawFromArray(candidates, candidates.length, weight);
    }

    public static boolean pick(boolean[] candidates, ToDoubleFunction<Boolean> weight) {
        return chance.<Boolean>drawFromArray(candidates, candidates.length, weight);
    }

    public static char pick(char[] candidates, ToDoubleFunction<Character> weight) {
        return chance.<Character>drawFromArray(candidates, candidates.length, weight);
    }

    public static byte pick(byte[] candidates, ToDoubleFunction<Byte> weight) {
        return chance.<Byte>drawFromArray(candidates, candidates.length, weight);
    }

    public static short pick(short[] candidates, ToDoubleFunction<Short> weight) {
        return chance.<Short>drawFromArray(candidates, candidates.length, weight);
    }

    public static int pick(int[] candidates, ToDoubleFunction<Integer> weight) {
        return chance.<Integer>drawFromArray(candidates, candidates.length, weight);
    }

    public static long pick(long[] candidates, ToDoubleFunction<Long> weight) {
        return chance.<Long>drawFromArray(candidates, candidates.length, weight);
    }

    public static float pick(float[] candidates, ToDoubleFunction<Float> weight) {
        return chance.<Float>drawFromArray(candidates, candidates.length, weight);
    }

    public static double pick(double[] candidates, ToDoubleFunction<Double> weight) {
        return chance.<Double>drawFromArray(candidates, candidates.length, weight);
    }
}
