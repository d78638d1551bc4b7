// A test of ints.
package java.util.function;

public interface IntPredicate {
    boolean test(int value);
}
