// Functions over arrays.
package java.util;

import java.util.stream.*;

public final class Arrays {
    public static <T> Stream<T> stream(T[] array) { return asList(array).stream(); }
    public static IntStream stream(int[] array) { return IntStream.of(array); }
    public static LongStream stream(long[] array) { return LongStream.of(array); }
    public static DoubleStream stream(double[] array) { return DoubleStream.of(array); }

    @Native("drl_array_as_list") @Faults @Allocates @NeverNull
    public static native <T> List<T> asList(T... elements);
    @Native("drl_array_to_string") @NeverNull @Calls("toString")
    public static native String toString(Object[] array);
    @Native("drl_array_deep_string") @NeverNull @Calls("toString")
    public static native String deepToString(Object[] array);
    @Native("drl_array_equals") @Calls("equals hashCode")
    public static native boolean equals(Object[] left, Object[] right);
    @Native("drl_array_hash") @Calls("equals hashCode")
    public static native int hashCode(Object[] array);
    @Native("drl_array_sort") @Writes @Calls("compareTo")
    public static native void sort(Object[] array);
    @Native("drl_array_sort_by") @Writes @Calls("compareTo compare")
    public static native <T> void sort(T[] array, Comparator<? super T> order);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native <T> T[] copyOf(T[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native <T> T[] copyOfRange(T[] array, int from, int to);
    public static void fill(Object[] array, Object value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(boolean[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(boolean[] left, boolean[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(boolean[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native boolean[] copyOf(boolean[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native boolean[] copyOfRange(boolean[] array, int from, int to);
    public static void fill(boolean[] array, boolean value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(byte[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(byte[] left, byte[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(byte[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native byte[] copyOf(byte[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native byte[] copyOfRange(byte[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(byte[] array);
    public static void fill(byte[] array, byte value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(short[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(short[] left, short[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(short[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native short[] copyOf(short[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native short[] copyOfRange(short[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(short[] array);
    public static void fill(short[] array, short value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(char[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(char[] left, char[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(char[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native char[] copyOf(char[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native char[] copyOfRange(char[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(char[] array);
    public static void fill(char[] array, char value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(int[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(int[] left, int[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(int[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native int[] copyOf(int[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native int[] copyOfRange(int[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(int[] array);
    public static void fill(int[] array, int value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(long[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(long[] left, long[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(long[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native long[] copyOf(long[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native long[] copyOfRange(long[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(long[] array);
    public static void fill(long[] array, long value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(float[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(float[] left, float[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(float[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native float[] copyOf(float[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native float[] copyOfRange(float[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(float[] array);
    public static void fill(float[] array, float value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }

    @Native("drl_array_to_string") @Allocates @NeverNull
    public static native String toString(double[] array);
    @Native("drl_array_equals") @Allocates
    public static native boolean equals(double[] left, double[] right);
    @Native("drl_array_hash") @Allocates
    public static native int hashCode(double[] array);
    @Native("drl_array_resized") @Faults @Allocates @NeverNull
    public static native double[] copyOf(double[] array, int length);
    @Native("drl_array_range") @Faults @Allocates @NeverNull
    public static native double[] copyOfRange(double[] array, int from, int to);
    @Native("drl_array_sort_numbers") @Faults @Writes
    public static native void sort(double[] array);
    public static void fill(double[] array, double value) {
        for (int i = 0; i < array.length; i++) array[i] = value;
    }
}
