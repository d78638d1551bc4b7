// An action on two objects.
package java.util.function;

public interface BiConsumer<T, U> {
    void accept(T first, U second);
}
