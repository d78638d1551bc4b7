// A source of booleans.
package java.util.function;

public interface BooleanSupplier {
    boolean getAsBoolean();
}
