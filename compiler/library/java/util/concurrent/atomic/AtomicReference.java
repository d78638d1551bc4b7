// A variable in an object. An engine has one thread, so it is a plain one.
package java.util.concurrent.atomic;

public class AtomicReference<V> {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }

    public final V get() { return value; }
    public final void set(V value) { this.value = value; }
    public String toString() { return String.valueOf(value); }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(V expected, V next) {
        if (value != expected) return false;
        value = next;
        return true;
    }
}
