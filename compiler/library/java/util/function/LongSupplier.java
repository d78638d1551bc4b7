// A source of longs.
package java.util.function;

public interface LongSupplier {
    long getAsLong();
}
